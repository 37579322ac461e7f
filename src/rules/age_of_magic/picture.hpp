#pragma once

#include "game/audience.hpp"
#include "rules/age_of_magic/battle.hpp"

namespace astragal::age_of_magic {

/// The areas and their units, with the orders last revealed, and those that an audience may know
/// of.
Picture picture_of(const Battle& battle, const PerSide<Plans>& plans, Audience audience);

}  // namespace astragal::age_of_magic
