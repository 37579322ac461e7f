#pragma once

#include "rules/hail_caesar/battle.hpp"
#include "rules/hail_caesar/command_rolls.hpp"

// Who may be ordered by whom, and the roll for it.

namespace astragal::hail_caesar {

/// HC-46: why a unit can take no order and no initiative move now.
Objection why_not_ready(const Battle& battle, UnitId id);

/// HC-32, HC-47: why the commander of a unit can give no order now.
Objection why_no_commander(const Battle& battle, UnitId id);

/// Both of the above.
Objection why_no_order(const Battle& battle, UnitId id);

/// HC-34
Objection why_no_initiative(const Battle& battle, UnitId id);
Objection why_no_rally(const Battle& battle, UnitId id);

/// HC-47: why the commander of a unit cannot go to it, or join its fight.
Objection why_no_ride(const Battle& battle, UnitId id);
Objection why_no_join(const Battle& battle, UnitId id);

/// HC-46: those of `units` that can be reached from the first in steps no wider than a group's gap.
std::vector<UnitId> group_around(const Battle& battle, std::span<const UnitId> units);

/// What the commander of `units` would roll against.
Authority authority_over(const Battle& battle, std::span<const UnitId> units);

/// What is ordered, as far as the roll cares.
enum class Errand : std::uint8_t { move, charge, personal };

/// Rolls for an order that has been stated and found legal, and carries out any blunder. Gives the
/// units that obey, each with its moves, those in front first.
std::vector<std::pair<UnitId, int>> roll_for(Battle& battle, std::span<const UnitId> units,
                                             Errand errand, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar
