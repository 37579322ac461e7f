#pragma once

#include "game/picture.hpp"
#include "rules/marnon/sight.hpp"

namespace astragal::marnon {

/// The rosters, the castle and its marks: all that a real table has.
Picture plan_of(const Sight& sight);

/// The same, with every piece in its place.
Picture picture_of(const Sight& sight);

}  // namespace astragal::marnon
