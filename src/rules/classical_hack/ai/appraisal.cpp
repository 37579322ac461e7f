#include "rules/classical_hack/ai/appraisal.hpp"

#include <algorithm>

#include "rules/classical_hack/actions/melee.hpp"
#include "rules/classical_hack/actions/shoot.hpp"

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

/// A second roll is worth about this much on a morale test or a try.
constexpr int worth_of_a_reroll = 2;

/// No casualties still count for a little, so that neither is ever nothing.
double ratio_of(const Weighing& with, const Weighing& without, const RuleData& rules) {
    constexpr double least = 0.01;
    return (with.mean(rules) + least) / (without.mean(rules) + least);
}

int sway_on(const Encounter& both, On roll, On enemys, const RuleData& rules) {
    Modifiers modifiers;
    Modifiers rerolls;
    both.add_to(modifiers, roll, enemys, rules.specials);
    both.add_rerolls(rerolls, roll, enemys, rules.specials);
    return modifiers.total() + (rerolls.empty() ? 0 : worth_of_a_reroll);
}

double sway_on_blow(const Battle& battle, UnitId id, const Contact& melee) {
    const Strike blow = opening_blow(battle.forces(), melee, id, false);
    Strike plain = blow;
    plain.attacker.unit.rules = plain.defender.unit.rules = {};
    return ratio_of(blow.weigh(battle.rules()), plain.weigh(battle.rules()), battle.rules());
}

/// On the test that it would take if it lost.
int sway_on_nerve(const Battle& battle, UnitId id, UnitId enemy) {
    const Bearer own = bearer_of(battle.forces(), id);
    return sway_on({{own.rules, own.circumstances() | Circumstances{When::fighting, When::losing}},
                    {battle.muster(enemy).rules(), {When::fighting, When::winning}}},
                   On::morale, On::enemy_morale, battle.rules());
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

double might_of(const Battle& battle, UnitId id, const Contact& melee) {
    const Muster& muster = battle.muster(id);
    const ArmyData& army = battle.rules().of(battle.forces().army_of(id));
    int figures = battle.unit(id).figures;
    if (muster.is(Kind::troops))
        figures = std::min(figures, muster.front * battle.rules().melee.ranks);
    if (muster.is_vessel()) {
        for (const UnitId rider : battle.forces().riders(id)) figures += battle.unit(rider).figures;
    }
    int nerve = army.morale - (muster.figures - battle.unit(id).figures);
    double sway = 1;
    if (either_has_rules(battle.forces(), melee.attacker, melee.defender)) {
        nerve += sway_on_nerve(battle, id, melee.enemy_of(id));
        sway = sway_on_blow(battle, id, melee);
    }
    return figures * army.melee * std::max(nerve, 1) * (muster.has(Trait::shieldless) ? 0.8 : 1) *
           sway;
}

double sway_on_shot(const Battle& battle, UnitId id, UnitId target, bool is_ball) {
    const Forces forces = battle.forces();
    if (!either_has_rules(forces, id, target)) return 1;
    const action::Shot shot{id, target, has_stood_still(forces, id), cover_of(forces, target)};
    const Volley volley = shot.volley(forces, is_ball);
    Volley plain = volley;
    plain.shooter.rules = plain.mark.rules = {};
    return ratio_of(volley.weigh(battle.rules()), plain.weigh(battle.rules()), battle.rules());
}

int sway_on_try(const Battle& battle, UnitId id, UnitId target) {
    const Forces forces = battle.forces();
    if (!either_has_rules(forces, id, target)) return 0;
    return sway_on(next_try(forces, id, target, {}).encounter(), On::batter, On::enemy_batter,
                   battle.rules());
}

bool gains_by_standing(const Battle& battle, UnitId id, UnitId charger) {
    const Forces forces = battle.forces();
    const RuleData& rules = battle.rules();
    if (!either_has_rules(forces, id, charger)) return rules.of(forces.army_of(id)).defending > 0;
    const auto margin = [&](bool charges_back) {
        const auto mean_of = [&](UnitId each) {
            const Strike blow = opening_blow(forces, {charger, id}, each, charges_back);
            return blow.weigh(rules).mean(rules);
        };
        return mean_of(id) - mean_of(charger);
    };
    return margin(false) > margin(true);
}

double worth_of(const Battle& battle, UnitId id) {
    double worth = own_worth(battle, id);
    for (const UnitId other : battle.army(battle.side_of(id))) {
        if (battle.unit(other).on == id) worth += own_worth(battle, other);
    }
    return worth;
}

}  // namespace astragal::classical_hack
