#pragma once

#include "rules/successors/battle.hpp"

// Moves that no player chooses (SU-45).

namespace astragal::successors {

/// The rule that makes `target` flee from `charger`, if one does.
std::optional<RuleId> why_it_flees(const Battle& battle, UnitId target, UnitId charger);

/// SU-25, SU-30: runs from a charge.
void flee(Battle& battle, UnitId id, UnitId charger, RuleId cause, Log& log);

/// SU-12: runs for home.
void rout(Battle& battle, UnitId id, Log& log);

/// SU-4: runs back in good order, no further than `allowance` takes it. Gives the distance.
Inches fall_back(Battle& battle, UnitId id, Bearing away, Inches allowance);

/// SU-30: cavalry back away from enemy elephants that have come too near.
void shy_from_elephants(Battle& battle, UnitId id, Log& log);

}  // namespace astragal::successors
