#pragma once

#include "rules/successors/battle.hpp"
#include "rules/successors/commands.hpp"

namespace astragal::successors {

/// Whether a kind of order belongs to the phase in progress.
bool is_in_season(const Clock& clock, const Order& order);

/// SU-7: why a unit cannot go on hold.
Objection why_no_hold(const Battle& battle, UnitId id);

/// Checks an order, refusing an illegal one, and only then carries it out.
void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log);

/// The rolls that an order would lead to.
std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order);

}  // namespace astragal::successors
