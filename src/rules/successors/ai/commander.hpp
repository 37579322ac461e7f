#pragma once

#include "rules/successors/screen/battle.hpp"

namespace astragal::successors {

/// The friend that needs a unit's commander plainly more than the unit does, if he can reach one.
std::optional<UnitId> better_post(const Battle& battle, UnitId id);

}  // namespace astragal::successors
