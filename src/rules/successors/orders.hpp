#pragma once

#include "rules/successors/battle.hpp"
#include "rules/successors/commands.hpp"

namespace astragal::successors {

/// Whether a kind of order belongs to the phase in progress, or to the question that is asked.
bool is_in_season(const Battle& battle, const Order& order);

/// Checks an order, refusing an illegal one, and only then carries it out.
void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log);

/// The rolls that an order would lead to.
std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order);

}  // namespace astragal::successors
