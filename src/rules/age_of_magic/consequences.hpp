#pragma once

#include "rules/age_of_magic/battle.hpp"

// The last step of a turn (AM-13, AM-20 to AM-22).

namespace astragal::age_of_magic {

/// AM-21: lists a roll for each unit that has been left in peace to rally.
void begin_rallies(Battle& battle);
void rally(Battle& battle, UnitId id, int risk, Dice& dice, Log& log);

/// Morale, tiredness and victory. Unless the battle is over, the next turn begins with `first`.
void end_turn(Battle& battle, Phase first, Log& log);

void end_battle(Battle& battle, std::optional<Side> winner);

}  // namespace astragal::age_of_magic
