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

/// If the ground hinders a sally, the way round it: to its enemy, or failing that to one of the
/// nearest others that `counts`. Nothing if it needs none, or has none.
template <class Battle, class Counts>
std::optional<Foray> way_round(const Battle& battle, Sally sally, Counts counts) {
    constexpr std::size_t most_tried = 3;
    sally.barred.add(Ground::impassable);
    if (!battle.terrain().areas.has_any(sally.barred)) return std::nullopt;
    const Traveller traveller{&battle.terrain(), battle.base(sally.unit),
                              battle.stance(sally.unit).facing, sally.barred, sally.berth};
    const auto objective = [&](UnitId enemy) {
        return Objective{battle.base(enemy), battle.stance(enemy).facing, sally.range};
    };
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
