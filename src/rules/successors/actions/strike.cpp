#include "rules/successors/actions/strike.hpp"

#include "game/idle.hpp"

namespace astragal::successors {
namespace {

constexpr const char* on_the_charge = "on the charge";

using Weight = Strike::Weight;

/// A unit's attack, once its dice have scored `rolled` kills.
struct Attack {
    const Troop* troop;
    const Troop* enemy;
    Clash clash;
    Weight weight;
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
    Modifiers total;
    total.add_if(attack.charges() && !attack.clash.rough,
                 attack.charge_bonus(rules.charge_multiplier, su(21)));
    total.add_if(attack.is_later() && attack.weight.is_deeper,
                 {"deeper than its enemy", rules.deeper_kills, su(21)});
    total.add_if(attack.enemy->is_light() && attack.weight.is_strong && !attack.clash.rough,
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
    total.add_if(attack.charges() && attack.troop->traits.has(Trait::shock),
                 attack.charge_bonus(rules.charge_multiplier, su(27)));
    total.add_if(attack.enemy->is_infantry(), {"against infantry", rules.infantry_kills, su(27)});
    return total;
}

Modifiers bonuses(const Attack& attack, const MeleeData& rules) {
    switch (attack.troop->card) {
        case Card::phalanx: return phalanx_bonuses(attack, rules.phalanx);
        case Card::peltasts: return peltast_bonuses(attack, rules.peltasts);
        case Card::gauls: return gaul_bonuses(attack, rules.gauls);
        case Card::cavalry: return cavalry_bonuses(attack, rules.cavalry);
        default: return {};
    }
}

Circumstances circumstances_of(const Fighter& unit, const Fighter& enemy, Clash clash,
                               bool is_deeper) {
    Circumstances now = against(*enemy.troop) | Circumstances{When::fighting};
    now.set(When::first_round, clash.round != Round::later);
    now.set(When::charging, clash.round == Round::charge);
    now.set(When::charged, clash.is_charged);
    now.set(When::flanking, clash.facing != Facing::front);
    now.set(When::flanked, clash.is_flanked);
    now.set(When::deeper, is_deeper);
    now.set(When::rough, clash.rough);
    now.set(When::column, unit.in_column);
    return now;
}

// SU-49 to SU-51
Terms terms_of(const Strike& strike, Weight weight, const RuleData& rules) {
    const Fighter& unit = strike.attacker;
    const Fighter& enemy = strike.defender;
    const Clash clash = strike.clash;
    Terms terms;
    terms.dice.add_if(weight.has_commander && unit.troop->fights_by_hand(),
                      {"its commander", rules.commanders.dice, su(51)});
    if (!unit.troop->rules.empty()) {
        const Circumstances now = circumstances_of(unit, enemy, clash, weight.is_deeper);
        terms.add_attackers(*unit.troop, now, rules);
    }
    if (!enemy.troop->rules.empty()) {
        const Circumstances now = circumstances_of(enemy, unit, clash.reply(), weight.is_shallower);
        terms.add_victims(*enemy.troop, now, rules);
    }
    strike.umpire.add_to(unit.troop->fights_by_hand() ? terms.hit : terms.kills, su(49));
    return terms;
}

// SU-28
int trample(const Strike& strike, Weight weight, const Terms& terms, const MeleeData& rules,
            Log& log) {
    const Fighter& unit = strike.attacker;
    const Fighter& enemy = strike.defender;
    const Harm harm = Harm::to(*enemy.troop);
    Modifiers modifiers;
    modifiers.add_if(true,
                     {"elephants in front", weight.front_rank * rules.elephant_kills, su(28)});
    const int kills = terms.settle({}, modifiers, enemy.strength(), harm, su(28));
    log.note({su(28)}, "{} against {}, with no dice: {}.", unit.name, enemy.name, harm.count(kills))
        .with(modifiers);
    return kills;
}

// SU-31
int scythe(const Strike& strike, Weight weight, const Terms& terms, const MeleeData& rules,
           Dice& dice, Log& log) {
    const Fighter& unit = strike.attacker;
    const Fighter& enemy = strike.defender;
    if (strike.clash.round == Round::later) {
        log.note({su(31)}, "{}: chariots kill only in the first round.", unit.name);
        return 0;
    }
    const Harm harm = Harm::to(*enemy.troop);
    const int count = terms.count(unit.name, weight.front_rank * rules.chariot_dice, log);
    const int rolled = dice.total(count, harm.rolled_by(unit.name));
    Modifiers modifiers;
    const int kills = terms.settle({{}, rolled}, modifiers, enemy.strength(), harm, su(31));
    log.note({su(31)}, "{} against {}, {} added up: {}.", unit.name, enemy.name,
             Count{count, "die", "dice"}, harm.count(kills))
        .with(dice.last())
        .with(modifiers);
    return kills;
}

// SU-18, SU-19, SU-34
int fight_by_hand(const Strike& strike, Weight weight, const Terms& terms, const MeleeData& rules,
                  Dice& dice, Log& log) {
    const Fighter& unit = strike.attacker;
    const Fighter& enemy = strike.defender;
    const Clash clash = strike.clash;
    const Harm harm = Harm::to(*enemy.troop);
    const bool is_exposed = clash.facing != Facing::front || enemy.in_column;
    const int armour = is_exposed ? enemy.troop->armour.rear : enemy.troop->armour.front;
    const Scored scored = terms.roll(unit.name, {weight.front_rank, armour}, harm, dice, log);

    Modifiers modifiers = bonuses({unit.troop, enemy.troop, clash, weight, scored.total()}, rules);
    const Troop& troop = *unit.troop;
    const bool is_checked = clash.round == Round::charge && clash.rough &&
                            (troop.is(Card::phalanx) || troop.traits.has(Trait::shock));
    RuleIds applied{su(18), su(19)};
    applied.add_if(is_checked, su(5))
        .add_if(!modifiers.empty() && std::string_view(modifiers[0].why) == on_the_charge, su(20))
        .add_if(enemy.in_column && clash.facing == Facing::front, su(34));

    const int kills = terms.settle(scored, modifiers, enemy.strength(), harm, su(19));
    log.note(applied, "{} against {}, {} for {}+{}{}: {}.", unit.name, enemy.name,
             Count{scored.last.count, "die", "dice"}, scored.last.needs,
             is_exposed ? " (rear armour)" : "",
             is_checked ? ", no charge bonus in rough ground" : "", harm.count(kills))
        .with(dice.last())
        .with(modifiers);
    return kills;
}

bool either_asks(const Strike& strike, When when, const RuleData& rules) {
    return rules.specials.asks(strike.attacker.troop->rules, when) ||
           rules.specials.asks(strike.defender.troop->rules, when);
}

void describe_sides(FactList& facts, Strike& strike, const RuleData& rules) {
    strike.attacker.describe(facts.under("attacker"), strike.attackers_troop, rules);
    strike.defender.describe(facts.under("defender"), strike.defenders_troop, rules);
    tell_apart(strike.attacker, strike.defender);
}

void check_fighter(const Fighter& unit, std::string_view role) {
    if (unit.troop->is(Card::engine))
        refuse("{}: an engine's crew cannot fight; it runs (SU-17)", role);
    unit.check_wounds(role);
}

}  // namespace

Weight Weight::of(const Fighter& unit, const Fighter& enemy, const RuleData& rules) {
    const int least_percent = rules.melee.phalanx.least_strength_percent;
    return {.front_rank = static_cast<std::uint16_t>(unit.front_rank()),
            .is_deeper = unit.ranks() > enemy.ranks(),
            .is_shallower = unit.ranks() < enemy.ranks(),
            .is_strong = 100 * unit.figures >= least_percent * (unit.figures + unit.lost),
            .has_commander = unit.has_commander};
}

int Strike::resolve_with(Weight weight, const RuleData& rules, Dice& dice, Log& log) const {
    const Terms terms = terms_of(*this, weight, rules);
    if (attacker.troop->is(Card::elephant)) return trample(*this, weight, terms, rules.melee, log);
    if (attacker.troop->is(Card::chariot))
        return scythe(*this, weight, terms, rules.melee, dice, log);
    if (attacker.troop->is(Card::psiloi) && !clash.rough) {
        log.note({su(25)}, "{}: psiloi caught in the open roll no dice.", attacker.name);
        return 0;
    }
    return fight_by_hand(*this, weight, terms, rules.melee, dice, log);
}

Heading Strike::heading() {
    return {"strike", "One unit's attack alone, as when it joins a melee of several.",
            "attacker=heavy-cavalry attacker.figures=8 attacker.front=4 defender=phalangites-1 "
            "defender.figures=32 defender.front=8 facing=flank"};
}

void Strike::describe(FactList& facts, const RuleData& rules) {
    describe_sides(facts, *this, rules);
    facts.choice("round", clash.round, "`first` is a first round with no charge", Round::charge);
    clash.describe_ground(facts);
    // Only special rules mind these, so a call spells them only for units that have some.
    const bool has_rules = !attacker.troop->rules.empty() || !defender.troop->rules.empty();
    if (has_rules || facts.is_making_form() || facts.answers() != nullptr) {
        facts.flag("charged", clash.is_charged, "for special rules: the defender is charging")
            .flag("flanked", clash.is_flanked,
                  "for special rules: the defender is on its flank or rear");
    }
    umpire.describe(facts.under("attacker"), added_to_a_blow, "");
}

void Strike::check(const RuleData& /*rules*/) const {
    check_fighter(attacker, "attacker");
    check_fighter(defender, "defender");
    if (clash.is_charged && clash.round == Round::later)
        refuse("charged: a charge counts only in the first round (SU-20)");
    if (clash.is_flanked && clash.facing != Facing::front)
        refuse("flanked: two units cannot each be on the other's flank (SU-43)");
}

void Strike::note_idle(const RuleData& rules, Log& log) const {
    note_idle_ground(rules, log);
    if (attacker.has_commander && !attacker.troop->fights_by_hand())
        astragal::note_idle(log, su(51), "attacker.commander",
                            "he adds no dice to elephants or chariots");
}

void Strike::note_idle_ground(const RuleData& rules, Log& log) const {
    const auto minds_armour = [&](const Fighter& unit, const Fighter& enemy) {
        const Troop& troop = *unit.troop;
        const bool rolls = troop.fights_by_hand() && (!troop.is(Card::psiloi) || clash.rough);
        return rolls && enemy.troop->armour.front != enemy.troop->armour.rear;
    };
    const auto minds_ground = [](const Fighter& unit) {
        return unit.troop->is_light_infantry() || unit.troop->is(Card::phalanx) ||
               unit.troop->is(Card::cavalry);
    };
    const auto note_if = [&](bool is_idle, std::string_view flag, std::string_view why,
                             std::initializer_list<When> sets) {
        const auto is_asked = [&](When when) { return either_asks(*this, when, rules); };
        if (is_idle && std::ranges::none_of(sets, is_asked))
            astragal::note_idle(log, su(19), flag, why);
    };
    constexpr std::string_view same_armour = "rear armour makes no difference here";
    note_if(
        clash.facing != Facing::front && (defender.in_column || !minds_armour(attacker, defender)),
        "facing", same_armour, {When::flanking, When::flanked});
    note_if(attacker.in_column && !minds_armour(defender, attacker), "attacker.column", same_armour,
            {When::column});
    note_if(defender.in_column && !minds_armour(attacker, defender), "defender.column", same_armour,
            {When::column});
    note_if(clash.rough && !minds_ground(attacker) && !minds_ground(defender), "rough",
            "these troops fight alike on any ground", {When::rough});
}

std::vector<Outcome> Strike::outcomes(const RuleData& /*rules*/) const {
    return {Harm::to(*defender.troop).dealt_by("")};
}

Values MeleeRound::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Strike reply{attack.defender, attack.attacker, attack.clash.reply(), umpire_in_reply};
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
    attack.clash.describe_ground(facts);
    facts.flag("countercharge", attack.clash.is_charged, "the defender was charging too");
    attack.umpire.describe(facts.under("attacker"), added_to_a_blow);
    umpire_in_reply.describe(facts.under("defender"), added_to_a_blow);
}

void MeleeRound::check(const RuleData& rules) const {
    if (attack.clash.is_charged && (!is_charge || attack.clash.facing != Facing::front))
        throw InputError(only_the_front_meets_a_charge.explain("", ""));
    attack.check(rules);
}

std::vector<Outcome> MeleeRound::outcomes(const RuleData& /*rules*/) const {
    return {Harm::to(*attack.defender.troop).dealt_by("attacker"),
            Harm::to(*attack.attacker.troop).dealt_by("defender")};
}

}  // namespace astragal::successors
