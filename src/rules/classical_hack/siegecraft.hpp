#pragma once

#include "rules/classical_hack/postings.hpp"
#include "rules/classical_hack/volleys.hpp"

// What the table adds to shots, rams, stones, fascines and ramps: range, sight and touch.

namespace astragal::classical_hack {

Checked<Volley> plan(const Battle& battle, const Shoot& order);
void carry_out(Battle& battle, const Shoot& order, const Volley& volley, Dice& dice, Log& log);
Checked<Volley> plan(const Battle& battle, const Bombard& order);
void carry_out(Battle& battle, const Bombard& order, const Volley& volley, Dice& dice, Log& log);

Checked<Allowed> plan(const Battle& battle, const Batter& order);
void carry_out(Battle& battle, const Batter& order, Allowed, Dice& dice, Log& log);
Checked<Allowed> plan(const Battle& battle, const Drop& order);
void carry_out(Battle& battle, const Drop& order, Allowed, Dice& dice, Log& log);

Checked<Allowed> plan(const Battle& battle, const Fill& order);
void carry_out(Battle& battle, const Fill& order, Allowed, Dice& dice, Log& log);
Checked<Allowed> plan(const Battle& battle, const Barricade& order);
void carry_out(Battle& battle, const Barricade& order, Allowed, Dice& dice, Log& log);
Checked<Allowed> plan(const Battle& battle, const Pad& order);
void carry_out(Battle& battle, const Pad& order, Allowed, Dice& dice, Log& log);

/// CH-24: each of a side's ramps grows, as far as no vessel is in its way.
void build_ramps(Battle& battle, Side side, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
