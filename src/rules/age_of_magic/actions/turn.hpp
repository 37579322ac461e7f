#pragma once

#include "rules/age_of_magic/model/battle.hpp"

// What happens as each phase ends (AM-13, AM-20 to AM-22).

namespace astragal::age_of_magic {

/// AM-13: the casualties of a phase come off together.
void take_losses(Battle& battle, Log& log);

/// AM-26: the same after the melees, which also have winners. Those who disengage are then clear.
void end_melee(Battle& battle, Log& log);

/// Morale, tiredness and victory. Unless the battle is over, the next turn begins with `first`.
void end_turn(Battle& battle, Phase first, Log& log);

}  // namespace astragal::age_of_magic
