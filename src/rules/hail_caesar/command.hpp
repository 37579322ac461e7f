#pragma once

#include "rules/hail_caesar/authority.hpp"
#include "rules/hail_caesar/battle.hpp"

// Who may be ordered by whom, and the roll for it.

namespace astragal::hail_caesar {

// The roster's objections, and that the unit is a support (HC-12).

Objection why_not_ready(const Battle& battle, UnitId id);
Objection why_no_order(const Battle& battle, UnitId id);
Objection why_no_rally(const Battle& battle, UnitId id);

/// HC-34
Objection why_no_initiative(const Battle& battle, UnitId id);

/// HC-47: why the commander of a unit cannot go to it, or join its fight.
Objection why_no_ride(const Battle& battle, UnitId id);
Objection why_no_join(const Battle& battle, UnitId id);

/// HC-46: those of `units` that can be reached from the first in steps no wider than a group's gap.
std::vector<UnitId> group_around(const Battle& battle, std::span<const UnitId> units);

/// What the commander of `units` would roll against.
Authority authority_over(const Battle& battle, std::span<const UnitId> units);

/// Rolls for an order that has been stated and found legal, and carries out any blunder. Gives the
/// units that obey, each with its moves, those in front first.
std::vector<std::pair<UnitId, int>> roll_for(Battle& battle, std::span<const UnitId> units,
                                             Errand errand, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar
