#include "rules/classical_hack/ai/appraisal.hpp"

#include <algorithm>

namespace astragal::classical_hack {
namespace {

Vec outside_of(const Battle& battle, UnitId work) {
    const Base& base = battle.base(work);
    return base.front() + base.forward * battle.rules().movement.clearance;
}

double own_worth(const Battle& battle, UnitId id) {
    const Muster& muster = battle.muster(id);
    if (muster.work) {
        if (battle.side_of(id) == battle.setup().besiegers()) return 0;
        return muster.is_objective && wants_breaches(battle) ? 40 : 3;
    }
    switch (muster.troop->kind) {
        case Kind::ram: return 8;
        case Kind::ballista: return 5;
        case Kind::tower: return 3;
        case Kind::troops: return battle.unit(id).figures * 0.4;
        default: return 1;
    }
}

}  // namespace

std::optional<UnitId> cargo_of(const Battle& battle, UnitId id, Kind kind) {
    for (const UnitId other : battle.army(battle.side_of(id))) {
        if (battle.unit(other).on == id && battle.muster(other).is(kind)) return other;
    }
    return std::nullopt;
}

bool is_open_to_ships(const Battle& battle, UnitId work) {
    constexpr Inches harbour_length = 20_in;
    const Vec start = outside_of(battle, work);
    const auto is_boom = [&](UnitId other) { return battle.muster(other).work == Work::boom; };
    return battle.coast().is_wet(start) &&
           !battle.field().across(work, start, start + battle.base(work).forward * harbour_length,
                                  is_boom);
}

bool is_open_to_foot(const Battle& battle, UnitId work) {
    return !battle.coast().is_wet(outside_of(battle, work));
}

bool has_way_in(const Battle& battle, UnitId id) {
    const auto is_way_in = [&](UnitId work) {
        return battle.forces().is_breach(work) && is_open_to_foot(battle, work);
    };
    return nearest_work(battle, id, is_way_in).has_value();
}

bool is_in_the_city(const Battle& battle, UnitId id) {
    return battle.muster(id).is(Kind::troops) && battle.unit(id).is_present() &&
           !battle.forces().is_afloat(id) &&
           battle.setup().race.city->contains(battle.place(id).centre);
}

bool wants_breaches(const Battle& battle) {
    return Gains(battle.forces(), {}).breaches < battle.rules().victory.breaches;
}

std::optional<Inches> quarry_of(const Battle& battle) {
    const Race& race = battle.setup().race;
    if (battle.unit(race.king()).is_present()) return battle.unit(race.king()).progress;
    if (is_race_lost(battle.forces())) return std::nullopt;
    std::optional<Inches> least;
    for (const UnitId id : race.fugitives) {
        const Unit& unit = battle.unit(id);
        if (unit.is_present()) least = std::min(least.value_or(unit.progress), unit.progress);
    }
    return least;
}

double might_of(const Battle& battle, UnitId id) {
    const Muster& muster = battle.muster(id);
    const ArmyData& army = battle.rules().of(battle.setup().nations[muster.side]);
    int figures = battle.unit(id).figures;
    if (muster.is(Kind::troops))
        figures = std::min(figures, muster.front * battle.rules().melee.ranks);
    if (muster.is_vessel()) {
        for (const UnitId rider : battle.forces().riders(id)) figures += battle.unit(rider).figures;
    }
    const int nerve = army.morale - (muster.figures - battle.unit(id).figures);
    return figures * army.melee * std::max(nerve, 1) * (muster.has(Trait::shieldless) ? 0.8 : 1);
}

double worth_of(const Battle& battle, UnitId id) {
    double worth = own_worth(battle, id);
    for (const UnitId other : battle.army(battle.side_of(id))) {
        if (battle.unit(other).on == id) worth += own_worth(battle, other);
    }
    return worth;
}

}  // namespace astragal::classical_hack
