#pragma once

#include "rules/hail_caesar/actions/order.hpp"
#include "rules/hail_caesar/screen/battle.hpp"

// What an order owes to distance: groups, initiative, and where a commander can ride.

namespace astragal::hail_caesar {

/// To the nearest point of a unit, from the middle of the one that he is with.
Inches distance_from(const Battle& battle, const Officer& officer, UnitId id);
bool has_enemy_within(const Battle& battle, UnitId id, Inches range);

/// HC-34
Objection why_no_initiative(const Battle& battle, UnitId id);

/// HC-47: why the commander of a unit cannot go to it, or join its fight.
Objection why_no_ride(const Battle& battle, UnitId id);
Objection why_no_join(const Battle& battle, UnitId id);

/// HC-46: those of `units` that can be reached from the first in steps no wider than a group's gap.
std::vector<UnitId> group_around(const Battle& battle, std::span<const UnitId> units);

/// An order to `units`, with its distance measured and those in front named first.
action::GiveOrder order_to(const Battle& battle, std::span<const UnitId> units, Purpose purpose);

/// Rolls for an order that has been found legal, and carries out any blunder. Gives the units that
/// obey, each with its moves, those in front first.
std::vector<Moves> give_order(Battle& battle, std::span<const UnitId> units, Purpose purpose,
                              Dice& dice, Log& log);

}  // namespace astragal::hail_caesar
