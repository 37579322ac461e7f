#pragma once

#include <limits>
#include <span>

#include "rules/classical_hack/model/gains.hpp"
#include "rules/classical_hack/screen/battle.hpp"

namespace astragal::classical_hack {

/// Between the middles of their footings, which is enough to choose by.
inline double apart(const Battle& battle, UnitId a, UnitId b) {
    return norm(battle.place(a).centre - battle.place(b).centre);
}

/// The nearest to `id` of those that `counts`.
template <class Counts>
std::optional<UnitId> nearest_of(const Battle& battle, UnitId id, std::span<const UnitId> pieces,
                                 Counts counts) {
    std::optional<UnitId> found;
    double least = std::numeric_limits<double>::infinity();
    for (const UnitId other : pieces) {
        const double far = apart(battle, id, other);
        if (far >= least || other == id || !counts(other)) continue;
        least = far;
        found = other;
    }
    return found;
}

/// The nearest of the enemy's works that `counts`.
template <class Counts>
std::optional<UnitId> nearest_work(const Battle& battle, UnitId id, Counts counts) {
    return nearest_of(battle, id, battle.setup().works,
                      [&](UnitId work) { return !battle.are_friends(id, work) && counts(work); });
}

/// The first of a kind that a piece carries.
std::optional<UnitId> cargo_of(const Battle& battle, UnitId id, Kind kind);
/// Its outer face is to the water, and no boom closes that.
bool is_open_to_ships(const Battle& battle, UnitId work);
bool is_open_to_foot(const Battle& battle, UnitId work);
/// A breach that can be reached on foot.
bool has_way_in(const Battle& battle, UnitId id);
/// Troops who stand within the city's bounds or on its walls.
bool is_in_the_city(const Battle& battle, UnitId id);
/// CH-36
bool wants_breaches(const Battle& battle);

/// CH-36: how far the fugitive whom the besiegers are after has run. That is the king or, once he
/// is safe, the hindmost envoy. Nothing if there is nobody left to stop.
std::optional<Inches> quarry_of(const Battle& battle);

/// Roughly what it would bring to a melee that has not begun.
double might_of(const Battle& battle, UnitId id, const Contact& melee);

/// CH-49: how many times as deadly special rules make a shot.
double sway_on_shot(const Battle& battle, UnitId id, UnitId target, bool is_ball);

/// CH-49: roughly what special rules add to the d10 of a try.
int sway_on_try(const Battle& battle, UnitId id, UnitId target);

/// Whether a unit does better to stand than to charge back at its charger.
bool gains_by_standing(const Battle& battle, UnitId id, UnitId charger);
/// How much its enemies would like it gone, with all that it carries.
double worth_of(const Battle& battle, UnitId id);

}  // namespace astragal::classical_hack
