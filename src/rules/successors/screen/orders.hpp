#pragma once

#include "rules/successors/screen/battle.hpp"
#include "rules/successors/screen/commands.hpp"

namespace astragal::successors {

/// Whether a kind of order belongs to the phase in progress, or to the question that is asked.
bool is_in_season(const Battle& battle, const Order& order);

/// Checks an order, refusing an illegal one, and only then carries it out.
void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log);

/// The rolls that an order would lead to.
std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order);

/// What the deciding side may do, described.
Prompt prompt_for(const Battle& battle);
/// A finite list of its legal orders, with every kind but conceding.
std::vector<Order> choices_for(const Battle& battle);

/// The acting side has finished. What follows from that goes on the agenda.
void end_orders(Battle& battle);
/// Works through the agenda, until somebody has a decision or the battle is over.
void play_on(Battle& battle, Dice& dice, Log& log);

}  // namespace astragal::successors
