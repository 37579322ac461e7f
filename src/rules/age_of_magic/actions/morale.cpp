#include "rules/age_of_magic/actions/morale.hpp"

#include "base/text.hpp"
#include "rules/age_of_magic/model/facts.hpp"

namespace astragal::age_of_magic {

int morale_lost(int men_lost, int men_at_start, const RuleData& rules) {
    const auto is_reached = [&](int percent) {
        return men_lost > 0 && 100 * men_lost >= percent * men_at_start;
    };
    return static_cast<int>(std::ranges::count_if(rules.consequences.drops, is_reached));
}

void shake(Battle& battle, UnitId id, Log& log) {
    Unit& unit = battle.unit(id);
    const int at_start = unit.men + unit.conduct.lost;
    const int levels = morale_lost(unit.conduct.lost, at_start, battle.rules());
    if (levels == 0) return;
    unit.morale = stepped(unit.morale, levels);
    const int percent = 100 * unit.conduct.lost / at_start;
    if (unit.is_present()) {
        log.note({am(20)}, "{} has lost {}% of its men, and its morale is {}.", battle.name(id),
                 percent, name_of(unit.morale));
    } else {
        log.note({am(20)}, "{} has lost {}% of its men, and routs from the field.", battle.name(id),
                 percent);
        battle.part(id);
    }
}

namespace action {

Objection Rally::check_units(const Battle& battle) const {
    if (const Objection objection = battle.why_not_free(unit)) return objection;
    if (battle.unit(unit).morale != Morale::good) return std::nullopt;
    return Refusal{"the morale of {unit} is good already", am(21)};
}

Objection Rally::check_turn(const Battle& battle) const {
    const Phase phase = battle.record.phase;
    const EnumSet<Deed> deeds = battle.so_far(unit).deeds;
    if (phase == Phase::shooting || phase == Phase::over)
        return Refusal{"a rally comes at the end of the turn", am(13)};
    if (deeds.has(Deed::rallied)) return Refusal{"{unit} has tried in this turn", am(21)};
    if (deeds.empty()) return std::nullopt;
    return Refusal{"{unit} has not stood idle in this turn, and cannot rally", am(15)};
}

void Rally::resolve(const Scene& scene) const {
    Battle& battle = scene.battle;
    Unit& own = battle.unit(unit);
    const std::string& name = battle.name(unit);
    const RallyRoll attempt{
        {name, own.leader.in_a_rally(), risk_taken(risk, cap(battle), name, scene.log)}};
    scene.log.foresee(
        [&] { return Forecast{name + " rallies", call_for(attempt, battle.rules())}; });
    own.conduct.deeds.add(Deed::rallied);
    if (!roll(attempt, battle.rules(), scene.dice, scene.log)) return;
    own.morale = stepped(own.morale, -battle.rules().consequences.rally_levels);
    scene.log.note({}, "The morale of {} is {} again.", name, name_of(own.morale));
}

}  // namespace action

bool RallyRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const int needs = rules.consequences.rally;
    const bool succeeds = stake.roll("the rally", rules, dice, log) >= needs;
    log.note({am(21)}, "It needs {}, and {}.", needs, succeeds ? "rallies" : "does not rally");
    return succeeds;
}

Heading RallyRoll::heading() {
    return {.name = "rally",
            .summary = "A leader's try at raising his unit's morale.",
            .example = "basic=6 risk=2",
            .choices = {{"risk", "rallies"}}};
}

void RallyRoll::describe(FactList& facts, const RuleData& rules) {
    describe_basic_value(facts, stake.basic, "his Tactics and IQ");
    describe_risk(facts, stake.risk, "the dice that he risks", rules);
}

std::vector<Outcome> RallyRoll::outcomes(const RuleData& /*rules*/) {
    return {{"rallies", ValueKind::flag}};
}

Morale MoraleDrop::resolve(const RuleData& rules, Dice& /*dice*/, Log& log) const {
    const Morale after = stepped(morale, morale_lost(lost, size, rules));
    log.note({am(20)}, "The unit has lost {} of {}, and its morale is {}.", lost, size,
             name_of(after));
    return after;
}

Heading MoraleDrop::heading() {
    return {"morale", "What a turn's losses do to a unit's morale.",
            "size=1500 lost=293 morale=good"};
}

void MoraleDrop::describe(FactList& facts, const RuleData& /*rules*/) {
    facts.number("size", size, "its men at the start of the turn", {1, most_men})
        .number("lost", lost, "in that turn", {0, most_men});
    describe_morale(facts, morale);
}

void MoraleDrop::check(const RuleData& /*rules*/) const {
    if (lost > size) refuse("lost: the unit had only {}", Count{size, "man", "men"});
}

std::vector<Outcome> MoraleDrop::outcomes(const RuleData& /*rules*/) {
    return {{"morale", ValueKind::choice, names_of<Morale>()}};
}

}  // namespace astragal::age_of_magic
