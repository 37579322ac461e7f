#include "game/idle.hpp"
#include "rules/classical_hack/actions/fight.hpp"

// A fight as the calculator has it: its parameters and its outcomes.

namespace astragal::classical_hack {
namespace {

const char* role_of(Side side) {
    return side == Side::first ? "attacker" : "defender";
}

void describe_strength(FactList& facts, Combatant& unit) {
    facts
        .number("figures", unit.fighter.figures, "its whole strength, or its crew",
                {1, most_figures})
        .number("front", unit.front, "the figures in its front rank", {1, most_figures},
                usual_front)
        .number("lost", unit.lost, "those of its figures that it has lost", {0, most_figures}, 0);
}

/// The attacker charges, and the defender holds its ground, unless they are told otherwise.
void describe_footing(FactList& facts, Fighter& fighter, bool is_attacker, bool is_long) {
    facts.flag("charging", fighter.charging, "it charges, in the first round", is_attacker)
        .flag("hoplite", fighter.hoplite, "it is hoplites or pikes")
        .flag("shieldless", fighter.shieldless, "it has no shields")
        .flag("defending", fighter.defending,
              "it was charged, or holds a wall or barricade, which helps Persians", !is_attacker)
        .flag("ladder", fighter.ladder, "it fights from ladders")
        .flag("loose", fighter.loose, "it is in loose order, on ladders")
        .flag("flanked", fighter.flanked, "it is struck in flank or rear");
    // CH-17
    facts.flag("disordered", fighter.unit.disordered,
               "it is disordered, as it is by ladders, a flank attack or a long melee",
               fighter.ladder || fighter.flanked || is_long);
}

void describe_vessel(FactList& facts, Combatant& unit) {
    constexpr Bounds some{0, most_figures};
    Passengers& aboard = unit.passengers;
    facts.under("passengers")
        .number("figures", aboard.figures, "those that it carries, if it is a vessel", some, 0)
        .number("lost", aboard.lost, "those that it has lost besides", some, 0)
        .number("alexander-goes-at", aboard.alexander_goes_at,
                "the losses that wipe out his unit, and take him with it", some, 0)
        .number("commander-goes-at", aboard.commander_goes_at, "the same, for a commander", some,
                0);
    facts.flag("vessel", unit.is_vessel, "it is a vessel, so that all aboard fight",
               aboard.figures + aboard.lost > 0);
}

void describe_combatant(FactList facts, Combatant& unit, bool is_attacker, bool is_long,
                        const RuleData& rules) {
    Bearer& bearer = unit.fighter.unit;
    describe_army(facts, "", unit.fighter.army, rules);
    describe_strength(facts, unit);
    describe_footing(facts, unit.fighter, is_attacker, is_long);
    facts.flag("commander", unit.commander, "a commander is with it")
        .flag("alexander", unit.fighter.alexander, "Alexander is with it")
        .flag("carried", unit.is_carried, "it fights from a vessel or tower, and cannot retire")
        .choice("engine", unit.engine, "the weight of the engine, if it is a crew");
    describe_vessel(facts, unit);
    facts.special_rules(bearer.rules, rules.specials)
        .choice("arm", bearer.arm, "what it is, for the enemy's special rules")
        .flag("on-wall", bearer.on_wall, "it is on a wall, for special rules");
    if (facts.answers() != nullptr && !bearer.arm && !unit.is_troops())
        bearer.arm = unit.is_vessel ? Arm::vessel : Arm::engine;
    unit.on_blows.describe(facts, "to its factor");
    unit.on_tests.describe(facts.under("test"), "to its morale factor");
    facts.name(unit.name, "");
}

void check_combatant(const Combatant& unit, std::string_view role) {
    const Passengers& aboard = unit.passengers;
    if (unit.lost >= unit.fighter.figures) {
        refuse("{}.lost: with {} of its {} lost, it has nobody left", role, unit.lost,
               Count{unit.fighter.figures, "figure"});
    }
    if (unit.is_vessel && unit.engine) refuse("{}.engine: it cannot be a vessel too", role);
    if (!unit.is_vessel && aboard.figures + aboard.lost > 0)
        refuse("{}.passengers: only a vessel's passengers fight for it (CH-32)", role);
    for (const auto& [who, goes_at] : {std::pair("alexander", aboard.alexander_goes_at),
                                       {"commander", aboard.commander_goes_at}}) {
        if (goes_at > aboard.figures)
            refuse("{}.passengers.{}-goes-at: it has {}", role, who,
                   Count{aboard.figures, "passenger"});
    }
}

/// Without the charge and the defence that it has unasked, which are no mistake of the user's.
Fighter as_asked_for(Fighter fighter, bool is_attacker) {
    fighter.hoplite = fighter.hoplite && !fighter.charging;
    fighter.defending = fighter.defending && is_attacker;
    fighter.charging = false;
    return fighter;
}

}  // namespace

Heading Combat::heading() {
    return {"fight",
            "A melee of two units with its morale tests, to the finish or for some rounds.",
            "attacker=macedonian attacker.figures=12 attacker.hoplite=true defender=persian "
            "defender.figures=12",
            "The attacker has charged home on the defender's front, and nobody else is near. A "
            "unit breaks if it routs or is wiped out. They separate if one retires at half "
            "strength.\n"
            "In each round the attacker's dice come first: both blows, and then any tests."};
}

void Combat::describe(FactList& facts, const RuleData& rules) {
    // It is listed after the units, but sets what is usual for them.
    if (const Arguments* given = facts.answers()) fought = given->number("fought").value_or(0);
    for (const Side side : both_sides) {
        describe_combatant(facts.under(role_of(side)), units[side], side == Side::first,
                           rules.melee.is_long(fought), rules);
    }
    facts.number("rounds", rounds, "rounds to fight, or `all`", {1, to_the_finish}, to_the_finish)
        .alias("all", std::to_string(to_the_finish))
        .number("fought", fought, "the rounds that they have fought already", {0, to_the_finish}, 0)
        .flag("commander-risk", commanders_risk, "commanders roll as the two meet, and may fall");
}

void Combat::check(const RuleData& /*rules*/) const {
    for (const Side side : both_sides) check_combatant(units[side], role_of(side));
    if (commanders_risk && fought > 0)
        refuse("commander-risk: commanders roll only before the first round (CH-34)");
}

void Combat::note_idle(const RuleData& rules, Log& log) const {
    Strike{as_asked_for(units[Side::first].fighter, true),
           as_asked_for(units[Side::second].fighter, false)}
        .note_idle(rules, log);
    bool has_commander = false;
    for (const Side side : both_sides) {
        const Combatant& unit = units[side];
        has_commander = has_commander || unit.commander || unit.fighter.alexander;
        if (!unit.is_troops() && unit.front != usual_front) {
            astragal::note_idle(log, ch(42), fmt::format("{}.front", role_of(side)),
                                "only troops fight in ranks");
        }
    }
    if (commanders_risk && !has_commander)
        astragal::note_idle(log, ch(34), "commander-risk", "no commander is in the fight");
}

std::vector<Outcome> Combat::outcomes(const RuleData& /*rules*/) const {
    std::vector<Outcome> outcomes{
        {"ending", ValueKind::choice, names_of<Ending>()}, {"rounds"}, winner_outcome()};
    for (const Side side : both_sides) {
        const std::string role = role_of(side);
        outcomes.push_back({role + ".lost"});
        if (commanders_risk && units[side].fighter.alexander)
            outcomes.push_back({role + ".alexander-falls", ValueKind::flag});
        if (commanders_risk && units[side].commander)
            outcomes.push_back({role + ".commander-falls", ValueKind::flag});
    }
    return outcomes;
}

std::vector<rounds::Reading> Combat::readings() const {
    using rounds::Reading;
    std::vector<Reading> readings{
        Reading::of_verdict<RoundResult>([](RoundResult last) { return last.ending; }),
        Reading::of_rounds(),
        Reading::of_verdict<RoundResult>([](RoundResult last) { return last.for_attacker; })};
    for (const Side side : both_sides) {
        const auto add = [&](auto read) {
            readings.push_back(Reading::of_group<Condition>({side}, read));
        };
        add([all = units[side].lost_with(0)](Condition now) { return all - now.left; });
        if (commanders_risk && units[side].fighter.alexander)
            add([](Condition now) { return !now.alexander; });
        if (commanders_risk && units[side].commander)
            add([](Condition now) { return !now.commander; });
    }
    return readings;
}

}  // namespace astragal::classical_hack
