#pragma once

#include "rules/classical_hack/battle.hpp"
#include "rules/classical_hack/commands.hpp"

// CH-40, CH-41, CH-46: putting a piece in the zone, on a wall, aboard, or with a unit.

namespace astragal::classical_hack {

/// The plan of an order that needs none.
struct Allowed {};

inline Checked<Allowed> allowed_unless(const Objection& objection) {
    if (objection) return *objection;
    return Allowed{};
}

Checked<Allowed> plan(const Battle& battle, const Deploy& order);
void carry_out(Battle& battle, const Deploy& order, Allowed, Dice& dice, Log& log);
Checked<Allowed> plan(const Battle& battle, const Man& order);
void carry_out(Battle& battle, const Man& order, Allowed, Dice& dice, Log& log);
Checked<Allowed> plan(const Battle& battle, const Board& order);
void carry_out(Battle& battle, const Board& order, Allowed, Dice& dice, Log& log);
Checked<Allowed> plan(const Battle& battle, const Attach& order);
void carry_out(Battle& battle, const Attach& order, Allowed, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
