#pragma once

#include "rules/successors/battle.hpp"

namespace astragal::successors {

/// The acting side has finished. What follows from that goes on the agenda.
void end_orders(Battle& battle);

/// Works through the agenda, until somebody has a decision or the battle is over.
void play_on(Battle& battle, Dice& dice, Log& log);

}  // namespace astragal::successors
