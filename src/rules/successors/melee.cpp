#include "rules/successors/melee.hpp"

namespace astragal::successors {
namespace {

constexpr const char* on_the_charge = "on the charge";

/// A unit's attack, once its dice have scored `rolled` kills.
struct Attack {
    const Fighter* unit;
    const Fighter* enemy;
    Clash clash;
    int rolled;

    [[nodiscard]] bool charges() const { return clash.round == Round::charge; }
    [[nodiscard]] bool is_later() const { return clash.round == Round::later; }

    // SU-20: only rolled kills are multiplied, so it can be listed as one more bonus.
    [[nodiscard]] Modifier charge_bonus(int multiplier, RuleId rule) const {
        return {on_the_charge, rolled * (multiplier - 1), rule};
    }
};

// SU-5, SU-21, SU-22
Modifiers phalanx_bonuses(const Attack& attack, const PhalanxMelee& rules) {
    const Fighter& unit = *attack.unit;
    const Troop& enemy = *attack.enemy->troop;
    const bool is_strong =
        100 * unit.figures >= rules.least_strength_percent * (unit.figures + unit.lost);
    const bool is_enemy_light = enemy.is_light_infantry() || enemy.is_light_cavalry();
    Modifiers total;
    total.add_if(attack.charges() && !attack.clash.rough,
                 attack.charge_bonus(rules.charge_multiplier, su(21)));
    total.add_if(attack.is_later() && unit.ranks() > attack.enemy->ranks(),
                 {"deeper than its enemy", rules.deeper_kills, su(21)});
    total.add_if(is_enemy_light && is_strong && !attack.clash.rough,
                 {"against light troops", rules.light_troop_kills, su(22)});
    return total;
}

// SU-24
Modifiers peltast_bonuses(const Attack& attack, const PeltastMelee& rules) {
    Modifiers total;
    total.add_if(attack.clash.rough && attack.charges(),
                 attack.charge_bonus(rules.charge_multiplier, su(24)));
    total.add_if(attack.clash.rough && attack.is_later(),
                 {"at home in rough ground", rules.later_kills, su(24)});
    total.add_if(attack.unit->troop->traits.has(Trait::romphaia),
                 {"romphaia", rules.romphaia_kills, su(24)});
    return total;
}

// SU-26
Modifiers gaul_bonuses(const Attack& attack, const GaulMelee& rules) {
    Modifiers total;
    total.add_if(attack.charges(), attack.charge_bonus(rules.charge_multiplier, su(26)));
    total.add_if(attack.is_later(), {"Gauls fighting on", rules.later_kills, su(26)});
    return total;
}

// SU-27
Modifiers cavalry_bonuses(const Attack& attack, const CavalryMelee& rules) {
    Modifiers total;
    if (attack.clash.rough) return total;
    total.add_if(attack.charges() && attack.unit->troop->traits.has(Trait::shock),
                 attack.charge_bonus(rules.charge_multiplier, su(27)));
    total.add_if(attack.enemy->troop->is_infantry(),
                 {"against infantry", rules.infantry_kills, su(27)});
    return total;
}

Modifiers bonuses(const Attack& attack, const MeleeData& rules) {
    switch (attack.unit->troop->card) {
        case Card::phalanx: return phalanx_bonuses(attack, rules.phalanx);
        case Card::peltasts: return peltast_bonuses(attack, rules.peltasts);
        case Card::gauls: return gaul_bonuses(attack, rules.gauls);
        case Card::cavalry: return cavalry_bonuses(attack, rules.cavalry);
        default: return {};
    }
}

int capped(int rolled, Modifiers& modifiers, const Fighter& enemy, RuleId rule) {
    const int spare = rolled + modifiers.total() - enemy.strength();
    modifiers.add_if(spare > 0, Harm::to(*enemy.troop).less(spare, rule));
    return rolled + modifiers.total();
}

// SU-28
int trample(const Fighter& unit, const Fighter& enemy, const MeleeData& rules, Log& log) {
    Modifiers modifiers;
    modifiers.add_if(true,
                     {"elephants in front", unit.front_rank() * rules.elephant_kills, su(28)});
    const int kills = capped(0, modifiers, enemy, su(28));
    log.note({su(28)}, "{} against {}, with no dice: {}.", unit.name, enemy.name,
             Harm::to(*enemy.troop).count(kills))
        .with(modifiers);
    return kills;
}

// SU-31
int scythe(const Fighter& unit, const Fighter& enemy, Round round, const MeleeData& rules,
           Dice& dice, Log& log) {
    if (round == Round::later) {
        log.note({su(31)}, "{}: chariots kill only in the first round.", unit.name);
        return 0;
    }
    const int count = unit.front_rank() * rules.chariot_dice;
    const int rolled = dice.total(count, Harm::to(*enemy.troop).rolled_by(unit.name));
    Modifiers modifiers;
    const int kills = capped(rolled, modifiers, enemy, su(31));
    log.note({su(31)}, "{} against {}, {} added up: {}.", unit.name, enemy.name,
             Count{count, "die", "dice"}, Harm::to(*enemy.troop).count(kills))
        .with(dice.last())
        .with(modifiers);
    return kills;
}

// SU-18, SU-19, SU-34
int fight_by_hand(const Fighter& unit, const Fighter& enemy, Clash clash, const MeleeData& rules,
                  Dice& dice, Log& log) {
    const bool is_exposed = clash.facing != Facing::front || enemy.in_column;
    const int armour = is_exposed ? enemy.troop->armour.rear : enemy.troop->armour.front;
    const int rolled =
        dice.successes(unit.front_rank(), armour, Harm::to(*enemy.troop).rolled_by(unit.name));

    Modifiers modifiers = bonuses({&unit, &enemy, clash, rolled}, rules);
    const Troop& troop = *unit.troop;
    const bool is_checked = clash.round == Round::charge && clash.rough &&
                            (troop.is(Card::phalanx) || troop.traits.has(Trait::shock));
    RuleIds applied{su(18), su(19)};
    applied.add_if(is_checked, su(5))
        .add_if(!modifiers.empty() && std::string_view(modifiers[0].why) == on_the_charge, su(20))
        .add_if(enemy.in_column && clash.facing == Facing::front, su(34));

    const int kills = capped(rolled, modifiers, enemy, su(19));
    log.note(applied, "{} against {}, {} for {}+{}{}: {}.", unit.name, enemy.name,
             Count{unit.front_rank(), "die", "dice"}, armour, is_exposed ? " (rear armour)" : "",
             is_checked ? ", no charge bonus in rough ground" : "",
             Harm::to(*enemy.troop).count(kills))
        .with(dice.last())
        .with(modifiers);
    return kills;
}

}  // namespace

Fighter Fighter::after(int kills) const {
    const int all_wounds = wounds + std::min(kills, strength());
    Fighter rest = *this;
    rest.figures -= all_wounds / troop->wounds;
    rest.lost += all_wounds / troop->wounds;
    rest.wounds = all_wounds % troop->wounds;
    return rest;
}

int strike(const Fighter& unit, const Fighter& enemy, Clash clash, const RuleData& rules,
           Dice& dice, Log& log) {
    if (unit.troop->is(Card::elephant)) return trample(unit, enemy, rules.melee, log);
    if (unit.troop->is(Card::chariot))
        return scythe(unit, enemy, clash.round, rules.melee, dice, log);
    if (unit.troop->is(Card::psiloi) && !clash.rough) {
        log.note({su(25)}, "{}: psiloi caught in the open roll no dice.", unit.name);
        return 0;
    }
    return fight_by_hand(unit, enemy, clash, rules.melee, dice, log);
}

}  // namespace astragal::successors
