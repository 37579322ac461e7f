#pragma once

#include "rules/age_of_magic/battle.hpp"
#include "rules/age_of_magic/commands.hpp"

// The sequence of a turn (AM-13), and the commands that move it along.

namespace astragal::age_of_magic {

/// Refuses an illegal command. It knows nothing of anyone's orders.
void check(const Battle& battle, Side side, const Order& order);

/// Takes a command that has been checked, and plays on until somebody has to choose.
void obey(Battle& battle, PerSide<Plans>& plans, Side side, const Order& order, Dice& dice,
          Log& log);

/// Plays on from wherever a game master's edit has left the turn.
void play_on(Battle& battle, PerSide<Plans>& plans, Dice& dice, Log& log);

Secrecy secrecy_of(const Battle& battle, Side side, const Order& order);

/// The first of a side's units that has still to answer a charge or to aim.
std::optional<UnitId> next_to_answer(const Battle& battle, Side side);

}  // namespace astragal::age_of_magic
