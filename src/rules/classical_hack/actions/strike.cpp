#include "rules/classical_hack/actions/strike.hpp"

#include "game/idle.hpp"

namespace astragal::classical_hack {
namespace {

constexpr auto example_fight =
    "attacker=macedonian attacker.figures=8 attacker.charging=true attacker.hoplite=true "
    "defender=persian defender.figures=8 defender.defending=true";

RuleId factors_of(Army army) {
    return army == Army::macedonian ? ch(11) : ch(10);
}

// CH-10, CH-11
Weighing weigh(const Fighter& unit, const Fighter& enemy, const RuleData& rules) {
    const ArmyData& army = rules.of(unit.army);
    const RuleId rule = factors_of(unit.army);
    Weighing blow{army.melee, {}, unit.figures};
    blow.modifiers.add_if(unit.defending, {"defending", army.defending, rule});
    blow.modifiers.add_if(enemy.shieldless, {"a shieldless enemy", army.enemy_shieldless, rule});
    blow.modifiers.add_if(enemy.disordered, {"a disordered enemy", army.enemy_disordered, rule});
    blow.modifiers.add_if(unit.charging && unit.hoplite,
                          {"hoplites or pikes charging", army.hoplites_charging, rule});
    blow.modifiers.add_if(unit.charging && !unit.hoplite, {"charging", army.others_charging, rule});
    blow.modifiers.add_if(unit.alexander, {"Alexander", army.alexander, ch(33)});
    // CH-26
    if (unit.ladder) {
        const int most = unit.loose ? rules.escalade.loose_figures : rules.escalade.figures;
        blow.figures = std::min(unit.figures, most);
    }
    return blow;
}

void note_idle_flags(const Fighter& unit, std::string_view role, const RuleData& rules, Log& log) {
    const ArmyData& army = rules.of(unit.army);
    const auto note_if = [&](bool is_idle, const char* flag, const char* why, RuleId rule) {
        if (is_idle) note_idle(log, rule, fmt::format("{}.{}", role, flag), why);
    };
    note_if(unit.loose && !unit.ladder, "loose", "it is not on ladders", ch(26));
    note_if(unit.alexander && army.alexander == 0, "alexander", "he helps only Macedonians",
            ch(33));
    note_if(unit.defending && army.defending == 0, "defending", "it helps only Persians", ch(10));
    note_if(unit.hoplite && !unit.charging, "hoplite", "it is not charging", ch(11));
    note_if(unit.charging && !unit.hoplite && army.others_charging == 0, "charging",
            "only Persian hoplites gain by it", ch(10));
}

}  // namespace

void Fighter::describe(FactList facts) {
    facts.choice("", army, "its army")
        .number("figures", figures, "those that fight", {0, 2 * most_figures})
        .flag("charging", charging, "it charged this turn")
        .flag("hoplite", hoplite, "it is hoplites or pikes")
        .flag("shieldless", shieldless, "it has no shields")
        .flag("disordered", disordered, "it is disordered")
        .flag("defending", defending, "Persians who are defending")
        .flag("alexander", alexander, "Alexander is with it")
        .flag("ladder", ladder, "it fights from ladders")
        .flag("loose", loose, "it is in loose order, on ladders");
}

Casualties Strike::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Weighing blow = weigh(attacker, defender, rules);
    const Casualties kills = roll_casualties(who, blow, rules, dice);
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

void Strike::describe(FactList& facts, const RuleData& /*rules*/) {
    attacker.describe(facts.under("attacker"));
    defender.describe(facts.under("defender"));
}

void Strike::note_idle(const RuleData& rules, Log& log) const {
    note_idle_flags(attacker, "attacker", rules, log);
    note_idle_flags(defender, "defender", rules, log);
}

std::vector<Outcome> Strike::outcomes(const RuleData& /*rules*/) {
    return {{"kills"}, {"factor"}};
}

Values MeleeRound::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Strike reply{attack.defender, attack.attacker, "The defender", "the attacker"};
    const Casualties dealt = attack.resolve(rules, dice, log);
    const Casualties taken = reply.resolve(rules, dice, log);
    constexpr std::array verdicts{"The attacker wins.", "It is a draw.", "The defender wins."};
    const std::size_t winner = index_of(verdict_of(dealt.number, taken.number));
    log.note({ch(12)}, "{}", verdicts.at(winner));
    return {static_cast<int>(winner), dealt.number, taken.number, dealt.factor, taken.factor};
}

Heading MeleeRound::heading() {
    return {"melee", "One round between two units. The attacker's d100 comes first.",
            example_fight};
}

std::vector<Outcome> MeleeRound::outcomes(const RuleData& /*rules*/) {
    return {{"winner", ValueKind::choice, {"attacker", "draw", "defender"}},
            {"attacker.kills"},
            {"defender.kills"},
            {"attacker.factor"},
            {"defender.factor"}};
}

}  // namespace astragal::classical_hack
