#pragma once

#include <cstdint>

namespace astragal {

/// A seed that nobody can guess, with few enough bits for any reader of JSON to hold exactly.
std::uint64_t fresh_seed();

}  // namespace astragal
