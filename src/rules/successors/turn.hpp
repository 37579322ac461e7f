#pragma once

#include "rules/successors/battle.hpp"

namespace astragal::successors {

/// The acting side has finished. Plays on until somebody has a decision or the battle is over.
void play_on(Battle& battle, Dice& dice, Log& log);

/// SU-7: lets the other side answer these moves, if any of its units on hold can.
void offer_reaction(Battle& battle, std::vector<UnitId> intruders);

}  // namespace astragal::successors
