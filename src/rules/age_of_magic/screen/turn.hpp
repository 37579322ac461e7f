#pragma once

#include "rules/age_of_magic/screen/commands.hpp"
#include "rules/age_of_magic/screen/whole_battle.hpp"

// The sequence of a turn (AM-13), and the commands that move it along.

namespace astragal::age_of_magic {

/// Refuses an illegal command. It knows nothing of anyone's orders.
void check_order(const Battle& battle, Side side, const Order& order);

/// Checks and takes a command, and plays on until somebody has to choose.
void take_order(WholeBattle& whole, Side side, const Order& order, Dice& dice, Log& log);

/// Plays on from wherever a game master's edit has left the turn.
void play_on(WholeBattle& whole, Dice& dice, Log& log);

/// Reveals the orders, and sends in the charges.
void begin_movement(const Scene& scene, PerSide<Plans>& plans);

Secrecy secrecy_of(const Battle& battle, Side side, const Order& order);

/// The first of a side's units that has still to answer a charge or to aim.
std::optional<UnitId> next_to_answer(const Battle& battle, Side side);

}  // namespace astragal::age_of_magic
