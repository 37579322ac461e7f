#pragma once

#include "base/tree.hpp"

namespace astragal {

/// Reads "6..20", "1..3 by 0.5", "1,2,4" or "green,veteran". Refuses an empty range, a value that
/// is given twice, and more than 100 values.
Tree::List parse_values(std::string_view text);

}  // namespace astragal
