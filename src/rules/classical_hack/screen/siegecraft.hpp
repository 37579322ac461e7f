#pragma once

#include "rules/classical_hack/actions/shoot.hpp"
#include "rules/classical_hack/actions/works.hpp"
#include "rules/classical_hack/screen/battle.hpp"
#include "rules/classical_hack/screen/commands.hpp"

// What positions add to shots, rams, stones, fascines and ramps: range, sight and touch.

namespace astragal::classical_hack {

Checked<action::Shoot> plan(const Battle& battle, const Shoot& order);
Checked<action::Bombard> plan(const Battle& battle, const Bombard& order);
Checked<action::Batter> plan(const Battle& battle, const Batter& order);
Checked<action::Drop> plan(const Battle& battle, const Drop& order);
Checked<action::Fill> plan(const Battle& battle, const Fill& order);
Checked<action::Barricade> plan(const Battle& battle, const Barricade& order);
Checked<action::Pad> plan(const Battle& battle, const Pad& order);

/// CH-6, CH-28: tells how far a battery is shooting.
void tell_of_range(const Battle& battle, const action::Shot& shot, Log& log);

/// CH-24: each of a side's ramps grows, as far as no vessel is in its way.
void build_ramps(Battle& battle, Side side, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
