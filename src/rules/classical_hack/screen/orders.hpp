#pragma once

#include "rules/classical_hack/screen/charges.hpp"
#include "rules/classical_hack/screen/flight.hpp"
#include "rules/classical_hack/screen/postings.hpp"
#include "rules/classical_hack/screen/siegecraft.hpp"

// Each kind of order has a `plan`, which measures it or says why it is illegal. A plan that is an
// action is performed, and any other has a `carry_out`.

namespace astragal::classical_hack {

template <class Kind>
bool is_in_season(const Clock& clock) {
    if (std::is_same_v<Kind, Concede>) return true;
    const bool is_choice = std::is_same_v<Kind, Lead> || std::is_same_v<Kind, Wait>;
    if (is_choice != (clock.step == Step::initiative)) return false;
    if constexpr (requires { Kind::phases; }) return Kind::phases.has(clock.phase);
    return !std::is_same_v<Kind, Deploy> || clock.phase == Phase::deployment;
}

/// For an order to one of the acting side's own pieces.
template <class Kind>
bool is_legal(const Battle& battle, const Kind& order) {
    return is_in_season<Kind>(battle.clock()) && plan(battle, order);
}

/// Refuses an order that is not the side's to give now, whatever its particulars.
void admit(const Battle& battle, Side side, const Order& order);

/// Refuses an illegal order before it changes anything or rolls.
void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log);

/// The rolls that a legal order would lead to.
std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order);

/// Whether the acting side could do anything but end its step.
bool has_orders(const Battle& battle);
Prompt prompt_for(const Battle& battle);
std::vector<Order> choices_for(const Battle& battle);

/// CH-1: ends the acting side's step, and plays on to the next in which somebody has a decision.
void play_on(Battle& battle, Dice& dice, Log& log);
/// CH-2
void choose_first(Battle& battle, Side side, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
