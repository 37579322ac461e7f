#pragma once

#include <boost/json/value.hpp>

#include "base/tree.hpp"

namespace astragal {

enum class Decimals : std::uint8_t { as_numbers, as_text };

boost::json::value tree_json(const Tree& tree, Decimals decimals);

/// A key whose value is null is left out. Refuses null in a list.
Tree tree_in(const boost::json::value& value);

}  // namespace astragal
