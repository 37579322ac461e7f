#include "rules/age_of_magic/procedures.hpp"

#include "game/idle.hpp"

namespace astragal::age_of_magic {
namespace {

using Data = std::shared_ptr<const RuleData>;

Parameter basic_parameter(std::string name, std::string help) {
    return Parameter::number(std::move(name), std::move(help), -1000, 1000).by_default(0);
}

/// A routing unit makes no roll.
Parameter morale_parameter() {
    Parameter morale = choice_of("morale", "the unit's", Morale::normal);
    morale.choices.pop_back();
    return morale;
}

std::vector<Parameter> attack_parameters(Arm arm, const RuleData& rules) {
    std::vector<Parameter> all = leader_parameters({});
    all.insert(all.begin(), risk_parameter("risk", "the dice that the leader risks", rules));
    all.insert(
        all.end(),
        {Parameter::number("value", "the unit's " + name_of(arm) + " value", 0, 1000).by_default(0),
         Parameter::number("defence", "the target's", 0, 1000).by_default(0),
         Parameter::number("size", "the unit's men", 0, most_men).by_default(0), morale_parameter(),
         choice_of("position", "to have won last turn's melee is an advantage", Position::normal),
         choice_of("tiredness", "the unit's", Tiredness::fresh),
         choice_of("visibility", "on the field", Visibility::normal),
         choice_of("target.order", "how the target is drawn up", Formation::close),
         Parameter::number("target.size", "its men, which is the most that it can lose", 0,
                           most_men)
             .optional()});
    if (arm == Arm::missile) {
        all.insert(all.end(), {Parameter::flag("moving", "the unit shoots on the move"),
                               choice_of("wind", "on the field", Wind::normal)});
        return all;
    }
    all.insert(all.end(),
               {Parameter::flag("charging", "the unit has charged this turn"),
                Parameter::flag("counter-charging", "it has met a charge with its own"),
                Parameter::flag("mounted", "it is cavalry"),
                Parameter::flag("braced", "it is foot, braced against cavalry"),
                choice_of("weapon", "the unit's", Weapon::other),
                choice_of("target.quality", "which counts only in close order", Quality::green),
                choice_of("facing", "the side of the target that is struck", Facing::front)});
    return all;
}

Attack attack_in(Arm arm, const Arguments& given) {
    Attack attack{.arm = arm,
                  .leader = leader_in(given),
                  .value = given.number("value"),
                  .size = given.number("size"),
                  .morale = given.choice<Morale>("morale"),
                  .position = given.choice<Position>("position"),
                  .tiredness = given.choice<Tiredness>("tiredness"),
                  .visibility = given.choice<Visibility>("visibility"),
                  .defence = given.number("defence"),
                  .target_order = given.choice<Formation>("target.order")};
    if (given.has("target.size")) attack.target_size = given.number("target.size");
    if (arm == Arm::missile) {
        attack.is_moving = given.flag("moving");
        attack.wind = given.choice<Wind>("wind");
        return attack;
    }
    attack.is_charging = given.flag("charging");
    attack.is_counter_charging = given.flag("counter-charging");
    attack.is_mounted = given.flag("mounted");
    attack.is_braced = given.flag("braced");
    attack.weapon = given.choice<Weapon>("weapon");
    attack.target_quality = given.choice<Quality>("target.quality");
    attack.facing = given.choice<Facing>("facing");
    return attack;
}

void note_idle_parameters(const Attack& attack, const Arguments& given, Log& log) {
    if (attack.is_braced && !attack.can_brace())
        note_idle(log, am(8), "braced", "the unit is mounted or charging");
    if (attack.is_counter_charging && (!attack.is_mounted || attack.is_charging))
        note_idle(log, am(8), "counter-charging",
                  "it adds only the weapons of cavalry who have not charged");
    if (attack.target_order == Formation::skirmish && given.first_given_under("target.quality"))
        note_idle(log, am(9), "target.quality", "the target is in skirmish order");
}

Procedure attack_procedure(const Data& rules, Arm arm, std::string summary, std::string example) {
    const auto prepare = [=](const Arguments& given) {
        const auto run = [=, attack = attack_in(arm, given), risk = given.number("risk")](
                             Dice& dice, Log& log) {
            note_idle_parameters(attack, given, log);
            const Toll toll =
                make_attack(attack, risk, {"The unit", "the target"}, *rules, dice, log);
            return Values{toll.casualties, toll.basic, toll.result, toll.percent};
        };
        return Situation{{{"casualties"}, {"basic"}, {"result"}, {"percent"}}, run};
    };
    return {.name = name_of(arm),
            .summary = std::move(summary),
            .example = std::move(example),
            .parameters = attack_parameters(arm, *rules),
            .prepare = prepare,
            .choices = {{"risk", "casualties"}}};
}

Procedure contest_procedure(const Data& rules) {
    std::vector<Parameter> parameters;
    for (const std::string role : {"attacker", "defender"}) {
        parameters.push_back(
            basic_parameter(role + ".basic", "in an evasion, his Tactics, specialism and IQ"));
        parameters.push_back(risk_parameter(role + ".risk", "the dice that he risks", *rules));
    }
    const auto prepare = [rules](const Arguments& given) {
        const auto run =
            [rules, attacker = Stake{given.number("attacker.basic"), given.number("attacker.risk")},
             defender = Stake{given.number("defender.basic"), given.number("defender.risk")}](
                Dice& dice, Log& log) {
                const int wins =
                    wins_contest(attacker, defender, {"Attacker", "Defender"}, *rules, dice, log)
                        ? 1
                        : 0;
                return Values{1 - wins, wins, 1 - wins};
            };
        return Situation{{{"winner", ValueKind::choice, {"attacker", "defender"}},
                          {"attacker.wins", ValueKind::flag},
                          {"defender.wins", ValueKind::flag}},
                         run};
    };
    return {.name = "contest",
            .summary = "An opposed roll, as when a charger tries to catch an evader.",
            .example = "attacker.basic=12 attacker.risk=3 defender.basic=9 defender.risk=2",
            .parameters = std::move(parameters),
            .prepare = prepare,
            .choices = {{"attacker.risk", "attacker.wins"}, {"defender.risk", "defender.wins"}}};
}

Procedure rally_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& given) {
        const auto run = [rules, stake = Stake{given.number("basic"), given.number("risk")}](
                             Dice& dice, Log& log) {
            return Values{rallies(stake, "The leader", *rules, dice, log) ? 1 : 0};
        };
        return Situation{{{"rallies", ValueKind::flag}}, run};
    };
    return {.name = "rally",
            .summary = "A leader's try at raising his unit's morale.",
            .example = "basic=6 risk=2",
            .parameters = {basic_parameter("basic", "his Tactics and IQ"),
                           risk_parameter("risk", "the dice that he risks", *rules)},
            .prepare = prepare,
            .choices = {{"risk", "rallies"}}};
}

Procedure morale_procedure(const Data& rules) {
    const auto prepare = [rules](const Arguments& given) {
        const int size = given.number("size");
        const int lost = given.number("lost");
        if (lost > size) refuse("lost: the unit had only {}", Count{size, "man", "men"});
        const auto run = [=, before = given.choice<Morale>("morale")](Dice& /*dice*/, Log& log) {
            const Morale after = stepped(before, morale_lost(lost, size, *rules));
            log.note({am(20)}, "The unit has lost {} of {}, and its morale is {}.", lost, size,
                     name_of(after));
            return Values{static_cast<int>(after)};
        };
        return Situation{{{"morale", ValueKind::choice, names_of<Morale>()}}, run};
    };
    return {"morale",
            "What a turn's losses do to a unit's morale.",
            "size=1500 lost=293 morale=good",
            {Parameter::number("size", "its men at the start of the turn", 1, most_men),
             Parameter::number("lost", "in that turn", 0, most_men), morale_parameter()},
            prepare};
}

}  // namespace

std::vector<Procedure> procedures_of(const Data& rules) {
    return {
        attack_procedure(rules, Arm::missile, "One unit's shooting.",
                         "risk=3 tactics=4 specialism=2 value=20 defence=12 size=500 morale=good"),
        attack_procedure(rules, Arm::melee, "One unit's blow in a melee.",
                         "risk=5 tactics=3 specialism=1 value=34 defence=20 size=200 charging=true "
                         "mounted=true weapon=lance"),
        contest_procedure(rules), rally_procedure(rules), morale_procedure(rules)};
}

Parameter risk_parameter(std::string name, std::string help, const RuleData& rules) {
    Parameter risk = Parameter::number(std::move(name), std::move(help), 1, rules.risk.most);
    risk.limited_by = am(3);
    return risk;
}

std::vector<Parameter> leader_parameters(const Leader& leader) {
    const auto skill = [](const char* name, const char* help, int usual) {
        return Parameter::number(name, help, Skill::least, Skill::most).by_default(usual);
    };
    return {skill("tactics", "the leader's Tactics", leader.tactics),
            skill("specialism", "his specialism in leading a unit", leader.specialism),
            skill("talent", "his talent for Tactics", leader.talent),
            skill("iq", "his IQ", leader.iq)};
}

Leader leader_in(const Arguments& arguments) {
    Leader leader;
    for_each_member<Leader>(
        [&](const char* name, auto member) { leader.*member = {arguments.number(name)}; });
    return leader;
}

}  // namespace astragal::age_of_magic
