#pragma once

#include "armies/rows.hpp"

namespace astragal {

/// Moves each row that offers something for a unit, such as "Extra to add bows", into the `options`
/// of that unit. Skips one that might be a unit itself, or that could be for more than one.
void gather_options(Rows& list);

}  // namespace astragal
