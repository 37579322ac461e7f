#pragma once

#include "rules/successors/screen/battle.hpp"

// Moves whose course no player chooses (SU-45).

namespace astragal::successors {

/// The rule that makes `target` flee from `charger`, if one does.
std::optional<RuleId> why_it_flees(const Battle& battle, UnitId target, UnitId charger);

/// SU-4: whether a unit that need not flee from a charge may choose to.
bool may_evade(const Battle& battle, UnitId id);

/// SU-4, SU-25, SU-30: runs from a charge.
void flee(Battle& battle, const Step& step, Log& log);

/// SU-12: runs for home.
void rout(Battle& battle, const Step& step, Log& log);

/// SU-4: a raider runs back in good order.
void run_back(Battle& battle, const Step& step, Log& log);

/// SU-30: cavalry back away from enemy elephants that have come too near.
void shy_from_elephants(Battle& battle, const Step& step, Log& log);

/// SU-29: berserk elephants break off, and turn the way of the die. The stampede is the next step.
void go_berserk(Battle& battle, UnitId id, Dice& dice, Log& log);
void stampede(Battle& battle, Step step, Dice& dice, Log& log);

}  // namespace astragal::successors
