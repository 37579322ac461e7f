#pragma once

#include "rules/successors/battle.hpp"

// SU-29: the charge of berserk elephants.

namespace astragal::successors {

/// They break off, and turn the way of the die. The stampede itself is the next step.
void go_berserk(Battle& battle, UnitId id, Dice& dice, Log& log);

void stampede(Battle& battle, Step step, Log& log);

}  // namespace astragal::successors
