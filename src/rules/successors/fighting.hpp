#pragma once

#include "rules/successors/battle.hpp"

// The melee and rally phases, which ask nothing of the players but dice.

namespace astragal::successors {

void fight_melees(Battle& battle, Dice& dice, Log& log);

/// SU-32, SU-33: whichever test is due, and what comes of it.
void test_morale(Battle& battle, UnitId id, Dice& dice, Log& log);

}  // namespace astragal::successors
