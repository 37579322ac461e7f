#pragma once

#include "rules/successors/screen/battle.hpp"

namespace astragal::successors {

/// The friend that needs the commander of `id` plainly more than that unit does, if he can reach
/// one.
std::optional<UnitId> better_post(const Battle& battle, UnitId id);

}  // namespace astragal::successors
