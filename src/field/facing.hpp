#pragma once

#include <cstdint>

#include <boost/describe/enum.hpp>

namespace astragal {

/// The side of a unit that is attacked.
enum class Facing : std::uint8_t { front, flank, rear };
BOOST_DESCRIBE_ENUM(Facing, front, flank, rear)

}  // namespace astragal
