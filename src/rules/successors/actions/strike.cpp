#include "rules/successors/actions/strike.hpp"

#include "game/idle.hpp"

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

void describe_sides(FactList& facts, Strike& strike, const RuleData& rules) {
    strike.attacker.describe(facts.under("attacker"), rules);
    strike.defender.describe(facts.under("defender"), rules);
    if (strike.attacker.name != strike.defender.name) return;
    strike.attacker.name = "Attacker";
    strike.defender.name = "Defender";
}

void describe_ground(FactList& facts, Clash& clash) {
    facts.flag("rough", clash.rough, "the fight is in rough ground or woods")
        .choice("facing", clash.facing, "the side of the defender that is attacked", Facing::front);
}

void check_fighter(const Fighter& unit, std::string_view role) {
    const Troop& troop = *unit.troop;
    if (troop.is(Card::engine)) refuse("{}: an engine's crew cannot fight; it runs (SU-17)", role);
    if (unit.wounds >= troop.wounds)
        refuse("{}.wounds: one of the {} dies at {}", role, troop.name,
               Count{troop.wounds, "wound"});
}

}  // namespace

int Strike::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    if (attacker.troop->is(Card::elephant)) return trample(attacker, defender, rules.melee, log);
    if (attacker.troop->is(Card::chariot))
        return scythe(attacker, defender, clash.round, rules.melee, dice, log);
    if (attacker.troop->is(Card::psiloi) && !clash.rough) {
        log.note({su(25)}, "{}: psiloi caught in the open roll no dice.", attacker.name);
        return 0;
    }
    return fight_by_hand(attacker, defender, clash, rules.melee, dice, log);
}

Heading Strike::heading() {
    return {"strike", "One unit's attack alone, as when it joins a melee of several.",
            "attacker=heavy-cavalry attacker.figures=8 attacker.front=4 defender=phalangites-1 "
            "defender.figures=32 defender.front=8 facing=flank"};
}

void Strike::describe(FactList& facts, const RuleData& rules) {
    describe_sides(facts, *this, rules);
    facts.choice("round", clash.round, "`first` is a first round with no charge", Round::charge);
    describe_ground(facts, clash);
}

void Strike::check(const RuleData& /*rules*/) const {
    check_fighter(attacker, "attacker");
    check_fighter(defender, "defender");
}

void Strike::note_idle(const RuleData& /*rules*/, Log& log) const {
    const auto minds_armour = [&](const Fighter& unit, const Fighter& enemy) {
        const Troop& troop = *unit.troop;
        const bool rolls = !troop.is(Card::elephant) && !troop.is(Card::chariot) &&
                           (!troop.is(Card::psiloi) || clash.rough);
        return rolls && enemy.troop->armour.front != enemy.troop->armour.rear;
    };
    const auto minds_ground = [](const Fighter& unit) {
        return unit.troop->is_light_infantry() || unit.troop->is(Card::phalanx) ||
               unit.troop->is(Card::cavalry);
    };
    const auto note_if = [&](bool is_idle, std::string_view flag, std::string_view why) {
        if (is_idle) astragal::note_idle(log, su(19), flag, why);
    };
    constexpr std::string_view same_armour = "rear armour makes no difference here";
    note_if(
        clash.facing != Facing::front && (defender.in_column || !minds_armour(attacker, defender)),
        "facing", same_armour);
    note_if(attacker.in_column && !minds_armour(defender, attacker), "attacker.column",
            same_armour);
    note_if(defender.in_column && !minds_armour(attacker, defender), "defender.column",
            same_armour);
    note_if(clash.rough && !minds_ground(attacker) && !minds_ground(defender), "rough",
            "these troops fight alike on any ground");
}

std::vector<Outcome> Strike::outcomes(const RuleData& /*rules*/) const {
    return {Harm::to(*defender.troop).dealt_by("")};
}

Values MeleeRound::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Strike reply{attack.defender, attack.attacker, attack.clash.reply(countercharge)};
    const int dealt = attack.resolve(rules, dice, log);
    const int taken = reply.resolve(rules, dice, log);
    return {dealt, taken};
}

Heading MeleeRound::heading() {
    return {"melee", "One round of melee between two units.",
            "attacker=gauls attacker.figures=12 attacker.front=6 defender=hoplites "
            "defender.figures=16 defender.front=8"};
}

void MeleeRound::describe(FactList& facts, const RuleData& rules) {
    describe_sides(facts, attack, rules);
    facts.flag("charge", is_charge, "the first round, attacker charging", true);
    attack.clash.round = is_charge ? Round::charge : Round::later;
    describe_ground(facts, attack.clash);
    facts.flag("countercharge", countercharge, "the defender was charging too");
}

void MeleeRound::check(const RuleData& rules) const {
    if (countercharge && (!is_charge || attack.clash.facing != Facing::front))
        throw InputError(only_the_front_meets_a_charge.explain("", ""));
    attack.check(rules);
}

std::vector<Outcome> MeleeRound::outcomes(const RuleData& /*rules*/) const {
    return {Harm::to(*attack.defender.troop).dealt_by("attacker"),
            Harm::to(*attack.attacker.troop).dealt_by("defender")};
}

}  // namespace astragal::successors
