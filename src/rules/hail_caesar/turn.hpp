#pragma once

#include "rules/hail_caesar/battle.hpp"

namespace astragal::hail_caesar {

/// The acting side has finished with this phase.
void end_phase(Battle& battle, Dice& dice, Log& log);

/// Plays on until somebody has a decision or the battle is over.
void play_on(Battle& battle, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar
