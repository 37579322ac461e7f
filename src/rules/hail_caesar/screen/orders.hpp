#pragma once

#include "rules/hail_caesar/actions/order.hpp"
#include "rules/hail_caesar/actions/response.hpp"
#include "rules/hail_caesar/screen/battle.hpp"
#include "rules/hail_caesar/screen/commands.hpp"

namespace astragal::hail_caesar {

/// A typed order, with any division that is named among its UNITS replaced by those of its units
/// that can take the order. A unit's own name comes first.
std::string spelled_out(const Battle& battle, std::string_view text);

/// Those of its own side that an order names.
UnitList units_in(const Order& order);
/// What it is to a commander's roll, if it takes one.
std::optional<Purpose> purpose_of(const Order& order);
/// What it is as the answer to a charge.
Response response_in(const Order& order);

/// Whether a kind of order belongs to the phase or question in hand.
bool is_in_season(const Battle& battle, const Order& order);

/// HC-62, HC-71, HC-74: why a unit that may be ordered cannot be given this kind of order.
Objection why_not_that(const Battle& battle, UnitId id, const Order& order);

/// The checks that every order shares.
void admit(const Battle& battle, Side side, const Order& order);

/// Each unit's target: the one named, or else the nearest that it could reach. Refuses a charge
/// that none of them could make.
std::map<UnitId, UnitId> targets_of(const Battle& battle, const Charge& order);

/// Checks an order, refusing an illegal one, and only then carries it out.
void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log);

/// The rolls that an order would lead to.
std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order);

/// What the deciding side may do, described.
Prompt prompt_for(const Battle& battle);
/// A finite list of its legal orders, with every kind but conceding.
std::vector<Order> choices_for(const Battle& battle);
/// The one way for a commander to join a fight that is among those.
Join usual_join(const Battle& battle, UnitId id);

/// The acting side has finished with this phase.
void end_phase(Battle& battle, Dice& dice, Log& log);
/// Plays on until somebody has a decision or the battle is over.
void play_on(Battle& battle, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar
