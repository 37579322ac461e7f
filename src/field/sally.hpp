#pragma once

#include "field/detour.hpp"

namespace astragal {

/// What a drill would have a unit do on an empty table.
struct Sally {
    UnitId unit;
    UnitId enemy;
    Vec course;
    Inches range;      ///< How near is enough. With none, it means to charge.
    Inches berth;      ///< What it must keep from the enemy until then.
    Grounds barred{};  ///< Besides what is impassable to all.
};

struct Foray {
    UnitId enemy;
    Detour detour;
};

template <class Battle>
Traveller traveller_on(const Battle& battle, Sally sally) {
    sally.barred.add(Ground::impassable);
    return {&battle.terrain(), battle.base(sally.unit), battle.stance(sally.unit).facing,
            sally.barred, sally.berth};
}

template <class Battle>
Objective objective_at(const Battle& battle, UnitId enemy, Inches range) {
    return {battle.base(enemy), battle.stance(enemy).facing, range};
}

/// Whether the ground leaves a sally any way to its enemy, however long.
template <class Battle>
bool has_way(const Battle& battle, const Sally& sally) {
    return Detour::find(traveller_on(battle, sally), objective_at(battle, sally.enemy, sally.range))
        .has_value();
}

/// If the ground hinders a sally, the way round it: to its enemy, or failing that to one of the
/// nearest others that `counts`. Nothing if it needs none, or has none.
template <class Battle, class Counts>
std::optional<Foray> way_round(const Battle& battle, const Sally& sally, Counts counts) {
    constexpr std::size_t most_tried = 3;
    const Traveller traveller = traveller_on(battle, sally);
    if (!battle.terrain().areas.has_any(traveller.barred)) return std::nullopt;
    const auto objective = [&](UnitId enemy) { return objective_at(battle, enemy, sally.range); };
    if (traveller.can_slide(sally.course) && traveller.last_leg(objective(sally.enemy)))
        return std::nullopt;

    boost::container::small_vector<UnitId, most_tried> tried;
    for (std::optional enemy = sally.enemy; enemy && tried.size() < most_tried;) {
        if (auto detour = Detour::find(traveller, objective(*enemy)))
            return Foray{*enemy, std::move(*detour)};
        tried.push_back(*enemy);
        enemy = battle.nearest_enemy(sally.unit, [&](UnitId other) {
            return counts(other) && std::ranges::count(tried, other) == 0;
        });
    }
    return std::nullopt;
}

}  // namespace astragal
