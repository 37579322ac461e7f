#pragma once

#include "rules/hail_caesar/battle.hpp"
#include "rules/hail_caesar/commands.hpp"

namespace astragal::hail_caesar {

/// Whether a kind of order belongs to the phase or question in hand.
bool is_in_season(const Battle& battle, const Order& order);

/// Checks an order, refusing an illegal one, and only then carries it out.
void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log);

/// The rolls that an order would lead to.
std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order);

}  // namespace astragal::hail_caesar
