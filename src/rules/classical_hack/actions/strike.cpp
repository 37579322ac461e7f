#include "rules/classical_hack/actions/strike.hpp"

#include "game/idle.hpp"

namespace astragal::classical_hack {
namespace {

constexpr auto example_fight =
    "attacker=macedonian attacker.figures=8 attacker.charging=true attacker.hoplite=true "
    "defender=persian defender.figures=8 defender.defending=true";

RuleId factors_of(Army army) {
    if (is_clubs_own(army)) return ch(50);
    return army == Army::macedonian ? ch(11) : ch(10);
}

RulesInPlay rules_in_play(const Fighter& own, const Fighter& enemy, bool is_first_round) {
    Circumstances now{When::fighting};
    now.set(When::first_round, is_first_round || own.charging || enemy.charging);
    now.set(When::charging, own.charging);
    now.set(When::charged, enemy.charging);
    now.set(When::defending, own.defending && !own.charging);
    now.set(When::flanked, own.flanked);
    now.set(When::on_ladders, own.ladder);
    now.set(When::with_commander, own.alexander);
    now.set(When::against_shieldless, enemy.shieldless);
    return own.unit.against(enemy.unit, Arm::infantry, now);
}

void note_idle_flags(const Fighter& own, const Fighter& enemy, std::string_view role,
                     const RuleData& rules, Log& log) {
    const ArmyData& army = rules.of(own.army);
    const auto note_if = [&](bool is_idle, const char* flag, const char* why, RuleId rule) {
        if (is_idle) note_idle(log, rule, fmt::format("{}.{}", role, flag), why);
    };
    const auto note_if_no_factor = [&](bool is_idle, const char* flag, const char* why,
                                       RuleId rule) {
        if (is_clubs_own(own.army)) {
            note_if(is_idle, flag, "its nation gains nothing by it", ch(50));
        } else {
            note_if(is_idle, flag, why, rule);
        }
    };
    const auto asks = [&](const Fighter& fighter, When when) {
        return rules.specials.asks(fighter.unit.rules, when);
    };
    const bool charge_is_asked = asks(own, When::charging) || asks(enemy, When::charged);
    note_if(own.loose && !own.ladder, "loose", "it is not on ladders", ch(26));
    note_if_no_factor(own.alexander && army.alexander == 0 && !asks(own, When::with_commander),
                      "alexander", "he helps only Macedonians", ch(33));
    note_if_no_factor(own.defending && army.defending == 0 && !asks(own, When::defending),
                      "defending", "it helps only Persians", ch(10));
    note_if(own.hoplite && !own.charging, "hoplite", "it is not charging", ch(11));
    note_if_no_factor(own.charging && !own.hoplite && army.others_charging == 0 && !charge_is_asked,
                      "charging", "only Persian hoplites gain by it", ch(10));
}

}  // namespace

void describe_army(FactList& facts, std::string_view name, Army& army, const RuleData& rules) {
    int place = static_cast<int>(army);
    facts.choice(name, place, "its army", names_in(rules.nations));
    army = static_cast<Army>(place);
}

Verdict judge_round(PerSide<int> kills, PerSide<bool> stands, PerSide<std::string_view> names,
                    Log& log) {
    if (stands[Side::first] != stands[Side::second]) {
        const Verdict verdict = stands[Side::first] ? Verdict::won : Verdict::lost;
        log.note({ch(12)}, "The round goes to {}, who has no enemy left in it.",
                 names[*winner_by(verdict)]);
        return verdict;
    }
    const Verdict verdict = verdict_of(kills[Side::first], kills[Side::second]);
    if (const std::optional<Side> winner = winner_by(verdict)) {
        log.note({ch(12)}, "The round goes to {}, by {} to {}.", names[*winner], kills[*winner],
                 kills[opponent(*winner)]);
    } else {
        log.note({ch(12)}, "The round is drawn.");
    }
    return verdict;
}

Outcome winner_outcome() {
    return {"winner", ValueKind::choice, {"attacker", "draw", "defender"}};
}

void Fighter::describe(FactList facts, const RuleData& rules) {
    describe_army(facts, "", army, rules);
    facts.number("figures", figures, "those that fight", {0, 2 * most_figures})
        .flag("charging", charging, "it charged this turn")
        .flag("hoplite", hoplite, "it is hoplites or pikes")
        .flag("shieldless", shieldless, "it has no shields")
        .flag("disordered", unit.disordered, "it is disordered")
        .flag("defending", defending, "it is defending, which helps Persians")
        .flag("alexander", alexander, "Alexander is with it")
        .flag("ladder", ladder, "it fights from ladders")
        .flag("loose", loose, "it is in loose order, on ladders");
    unit.describe(facts, rules);
    facts.flag("flanked", flanked, "it is struck in flank or rear, for special rules");
}

Weighing Strike::weigh(const RuleData& rules) const {
    const ArmyData& army = rules.of(attacker.army);
    const RuleId rule = factors_of(attacker.army);
    Weighing blow(army.melee, attacker.figures);
    Modifiers& modifiers = blow.modifiers;
    modifiers.add_if(attacker.defending, {"defending", army.defending, rule});
    modifiers.add_if(defender.shieldless, {"a shieldless enemy", army.enemy_shieldless, rule});
    modifiers.add_if(defender.unit.disordered, {"a disordered enemy", army.enemy_disordered, rule});
    modifiers.add_if(attacker.charging && attacker.hoplite,
                     {"hoplites or pikes charging", army.hoplites_charging, rule});
    modifiers.add_if(attacker.charging && !attacker.hoplite,
                     {"charging", army.others_charging, rule});
    modifiers.add_if(attacker.alexander, {"Alexander", army.alexander, ch(33)});
    // CH-26
    if (attacker.ladder) {
        const int room = attacker.loose ? rules.escalade.loose_figures : rules.escalade.figures;
        blow.figures = std::min(attacker.figures, room);
    }
    if (!attacker.unit.rules.empty() || !defender.unit.rules.empty()) {
        blow.add_special_rules({rules_in_play(attacker, defender, is_first_round),
                                rules_in_play(defender, attacker, is_first_round)},
                               rules.specials);
    }
    umpire.add_to(modifiers, ch(48));
    return blow;
}

Casualties Strike::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Weighing blow = weigh(rules);
    const Casualties kills = roll_casualties(who, blow, rules, dice, log);
    log.note(RuleIds{ch(4), factors_of(attacker.army)}.add_if(attacker.ladder, ch(26)),
             "{} fights {}: factor {} times {}{} is {}%, for {}.", who, target, kills.factor,
             Count{blow.figures, "figure"}, attacker.ladder ? " on ladders" : "", kills.chance,
             Toll{{kills.number, "kill"}, most})
        .with(dice.last())
        .with(blow.modifiers);
    return kills;
}

Heading Strike::heading() {
    return {"strike", "The attacker's d100 alone, for a melee of several.", example_fight};
}

void Strike::describe_fighters(FactList& facts, const RuleData& rules) {
    attacker.describe(facts.under("attacker"), rules);
    defender.describe(facts.under("defender"), rules);
    facts.flag("first-round", is_first_round, "it is their first round, for special rules", true);
}

void Strike::describe(FactList& facts, const RuleData& rules) {
    describe_fighters(facts, rules);
    umpire.describe(facts.under("attacker"), "to its factor", "");
}

void Strike::note_idle(const RuleData& rules, Log& log) const {
    note_idle_flags(attacker, defender, "attacker", rules, log);
    note_idle_flags(defender, attacker, "defender", rules, log);
}

std::vector<Outcome> Strike::outcomes(const RuleData& /*rules*/) {
    return {{"kills"}, {"factor"}};
}

Values MeleeRound::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Strike reply{.attacker = attack.defender,
                       .defender = attack.attacker,
                       .who = "The defender",
                       .target = "the attacker",
                       .is_first_round = attack.is_first_round,
                       .umpire = on_reply};
    const Casualties dealt = attack.resolve(rules, dice, log);
    const Casualties taken = reply.resolve(rules, dice, log);
    constexpr std::array verdicts{"The attacker wins.", "It is a draw.", "The defender wins."};
    const std::size_t winner = index_of(verdict_of(dealt.number, taken.number));
    log.note({ch(12)}, "{}", verdicts.at(winner));
    return {static_cast<int>(winner), dealt.number, taken.number, dealt.factor, taken.factor};
}

void MeleeRound::describe(FactList& facts, const RuleData& rules) {
    attack.describe_fighters(facts, rules);
    attack.umpire.describe(facts.under("attacker"), "to its factor");
    on_reply.describe(facts.under("defender"), "to its factor");
}

Heading MeleeRound::heading() {
    return {"melee", "One round between two units. The attacker's d100 comes first.",
            example_fight};
}

std::vector<Outcome> MeleeRound::outcomes(const RuleData& /*rules*/) {
    return {winner_outcome(),
            {"attacker.kills"},
            {"defender.kills"},
            {"attacker.factor"},
            {"defender.factor"}};
}

}  // namespace astragal::classical_hack
