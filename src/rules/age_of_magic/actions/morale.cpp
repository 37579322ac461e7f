#include "rules/age_of_magic/actions/morale.hpp"

#include "base/text.hpp"
#include "dice/stage.hpp"
#include "rules/age_of_magic/model/facts.hpp"

namespace astragal::age_of_magic {
namespace {

/// What is the same at every try.
struct Rallier {
    const RuleData& rules;
    std::string_view who;

    /// A name only labels the dice.
    bool operator==(const Rallier& other) const { return &rules == &other.rules; }
};

bool try_to_rally(const Rallier& rallier, Wager wager, Dice& dice, Log& log) {
    const int needs = rallier.rules.consequences.rally;
    const Stake stake{rallier.who, wager.basic, wager.risk};
    const bool succeeds = stake.roll("the rally", rallier.rules, dice, log) >= needs;
    log.note({am(21)}, "It needs {}, and {}.", needs, succeeds ? "rallies" : "does not rally");
    return succeeds;
}

}  // namespace

int morale_lost(int men_lost, int men_at_start, int leeway, const RuleData& rules) {
    if (men_lost == 0) return 0;
    const int felt = 100 * men_lost / men_at_start - leeway;
    const auto is_reached = [&](int percent) { return felt >= percent; };
    return static_cast<int>(std::ranges::count_if(rules.consequences.drops, is_reached));
}

Party party_after_turn(const Battle& battle, UnitId id) {
    const bool has_fought = battle.unit(id).has(Deed::fought);
    return Party::of(battle, id, has_fought ? Circumstances{When::fighting} : Circumstances{});
}

void shake(Battle& battle, UnitId id, Log& log) {
    Unit& unit = battle.unit(id);
    if (unit.conduct.lost == 0) return;
    const int at_start = unit.men + unit.conduct.lost;
    const Modifiers leeway = party_after_turn(battle, id).added(On::drops, battle.rules());
    const int levels = morale_lost(unit.conduct.lost, at_start, leeway.total(), battle.rules());
    if (levels == 0 && leeway.empty()) return;
    unit.morale = stepped(unit.morale, levels);
    const int percent = 100 * unit.conduct.lost / at_start;
    if (unit.is_present()) {
        log.note({am(20)}, "{} has lost {}% of its men, and its morale is {}.", battle.name(id),
                 percent, name_of(unit.morale))
            .with(leeway);
    } else {
        log.note({am(20)}, "{} has lost {}% of its men, and routs from the field.", battle.name(id),
                 percent)
            .with(leeway);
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

RallyRoll Rally::attempt(const Battle& battle) const {
    return {{battle.name(unit), battle.unit(unit).leader.in_a_rally()},
            Party::of(battle, unit),
            umpire};
}

void Rally::resolve(const Scene& scene) const {
    Battle& battle = scene.battle;
    Unit& own = battle.unit(unit);
    const std::string& name = battle.name(unit);
    const RuleData& rules = battle.rules();
    RallyRoll tried = attempt(battle);
    tried.stake.risk = risk_taken(risk, tried.cap(rules), tried.rallying().added(On::dice, rules),
                                  name, scene.log);
    scene.log.foresee([&] { return Forecast{name + " rallies", call_for(tried, rules)}; });
    own.conduct.deeds.add(Deed::rallied);
    if (!roll(tried, rules, scene.dice, scene.log)) return;
    own.morale = stepped(own.morale, -rules.consequences.rally_levels);
    scene.log.note({}, "The morale of {} is {} again.", name, name_of(own.morale));
}

}  // namespace action

Modifiers RallyRoll::modifiers(const RuleData& rules) const {
    Modifiers added = rallying().added(On::morale, rules);
    umpire.add_to(added, am(28));
    return added;
}

int RallyRoll::cap(const RuleData& rules) const {
    return most_risk_on(stake.basic + modifiers(rules).total(), rules,
                        rallying().added(On::dice, rules).total());
}

bool RallyRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Wager wager{modified(stake, modifiers(rules), log).basic, stake.risk};
    const Rallier rallier{rules, stake.who};
    Modifiers rerolls;
    rules.specials.add_rerolls(rerolls, On::morale, party.rules, rallying().is);
    for (int left = std::min(rerolls.total(), most_rerolls);; --left) {
        if (stage<try_to_rally>(rallier, [&] { return wager; }, dice, log)) return true;
        if (left == 0) return false;
        log.note({}, "{} tries again ({}).", stake.who, ReasonsFor{rerolls}).citing(rerolls);
    }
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
    describe_modifier(facts, umpire);
    party.describe(facts, rules, own_state);
}

std::vector<Outcome> RallyRoll::outcomes(const RuleData& /*rules*/) {
    return {{"rallies", ValueKind::flag}};
}

Morale MoraleDrop::resolve(const RuleData& rules, Dice& /*dice*/, Log& log) const {
    Party unit = party;
    unit.is.set(When::shaken, morale == Morale::poor);
    const Modifiers leeway = unit.added(On::drops, rules);
    const Morale after = stepped(morale, morale_lost(lost, size, leeway.total(), rules));
    log.note({am(20)}, "The unit has lost {} of {}, and its morale is {}.", lost, size,
             name_of(after))
        .with(leeway);
    return after;
}

Heading MoraleDrop::heading() {
    return {"morale", "What a turn's losses do to a unit's morale.",
            "size=1500 lost=293 morale=good"};
}

void MoraleDrop::describe(FactList& facts, const RuleData& rules) {
    facts.number("size", size, "its men at the start of the turn", {1, most_men})
        .number("lost", lost, "in that turn", {0, most_men});
    describe_morale(facts, morale);
    party.describe(facts, rules,
                   {When::fighting, When::winning, When::tired, When::mounted, When::open_order});
}

void MoraleDrop::check(const RuleData& /*rules*/) const {
    if (lost > size) refuse("lost: the unit had only {}", Count{size, "man", "men"});
}

std::vector<Outcome> MoraleDrop::outcomes(const RuleData& /*rules*/) {
    return {{"morale", ValueKind::choice, names_of<Morale>()}};
}

}  // namespace astragal::age_of_magic
