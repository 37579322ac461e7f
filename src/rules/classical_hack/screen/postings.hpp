#pragma once

#include "rules/classical_hack/actions/place.hpp"
#include "rules/classical_hack/screen/battle.hpp"
#include "rules/classical_hack/screen/commands.hpp"

// CH-40, CH-41, CH-46: putting a piece in the zone, on a wall, aboard, or with a unit.

namespace astragal::classical_hack {

Checked<Allowed> plan(const Battle& battle, const Deploy& order);
void carry_out(Battle& battle, const Deploy& order, Allowed, Dice& dice, Log& log);

Checked<action::Place> plan(const Battle& battle, const Man& order);
Checked<action::Place> plan(const Battle& battle, const Board& order);
Checked<action::Place> plan(const Battle& battle, const Attach& order);

}  // namespace astragal::classical_hack
