#pragma once

#include "rules/classical_hack/screen/battle.hpp"
#include "rules/classical_hack/screen/commands.hpp"

// CH-15 to CH-18, CH-43: what tests and melees do to positions.

namespace astragal::classical_hack {

/// One move of a unit that is pursuing or evading.
void run_on(Battle& battle, UnitId id, Dice& dice, Log& log);

/// Takes every test that is owed. Routers then run, and those whom they pass test in their turn.
/// Last, units retire: it gives those who did.
std::vector<UnitId> settle_tests(Battle& battle, Dice& dice, Log& log);

/// The fighting of phase D, with its tests, routs, pursuits, and the places that are won.
void settle_melees(Battle& battle, Dice& dice, Log& log);

Checked<Allowed> plan(const Battle& battle, const Press& order);
void carry_out(Battle& battle, const Press& order, Allowed, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
