#pragma once

#include "rules/successors/battle.hpp"

// What a straight journey costs, and what bars it. Manoeuvres, charges and flights share these.

namespace astragal::successors {

/// The inches of its move that a unit spends between two points.
Inches cost_of(const Battle& battle, UnitId id, Vec from, Vec to);

/// How far `allowance` takes a unit from where it stands.
Vec travel_for(const Battle& battle, UnitId id, Vec direction, Inches allowance);

/// A unit that moves by choice. With a `target` it is charging, and need not keep from the enemy.
struct Journey {
    UnitId unit;
    std::optional<UnitId> target{};
};

/// SU-11, SU-30: why a unit that stands on `from` may not come to stand on `to`.
Objection why_too_near(const Battle& battle, Journey journey, const Base& from, const Base& to);

/// SU-39, SU-40: why a unit cannot get to `to` or stand there, however far it is.
Objection why_no_way(const Battle& battle, Journey journey, Stance to);

/// How much of `travel` a unit on `from` can make, ending where it may stand.
Halt room_to_move(const Battle& battle, UnitId id, const Base& from, Vec travel);

/// The rules that keep a unit from going any nearer to the enemy than it stands.
RuleIds limits_reached(const Battle& battle, UnitId id);

}  // namespace astragal::successors
