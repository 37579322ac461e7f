#pragma once

#include "rules/successors/actions/commander.hpp"
#include "rules/successors/screen/battle.hpp"

// SU-52: a commander's ride, as the screen measures it.

namespace astragal::successors {

Checked<action::Join> plan_ride(const Battle& battle, UnitId id, UnitId target);

/// The friends to which the commander of a unit may ride now, in the order of the army.
std::vector<UnitId> rides_from(const Battle& battle, UnitId id);

}  // namespace astragal::successors
