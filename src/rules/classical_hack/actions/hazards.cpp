#include "rules/classical_hack/actions/hazards.hpp"

#include "rules/classical_hack/actions/reroll.hpp"

namespace astragal::classical_hack {
namespace {

struct HazardRule {
    int number;
    Score Hazards::* score;
    On roll;
    // For the calculator.
    const char* procedure;
    const char* summary;
    const char* outcome;
    const char* anyone;
    // For the dice, the odds and the log.
    const char* label;
    const char* title;
    const char* befalls;
    const char* spared;
};

const HazardRule& rule_of(Hazard::Kind kind) {
    static constexpr std::array<HazardRule, 4> rules{{
        {25, &Hazards::ladders_short, On::ladders, "ladders",
         "Whether ladders reach the top of a wall.", "too-short", "The unit", "ladders too short",
         "First, the ladders of", "finds its ladders too short",
         "raises ladders that reach the top"},
        {30, &Hazards::wreck, On::collide, "collide", "A warship that rams or is rammed.",
         "wrecked", "The warship", "wrecked", "First, the shock to", "is wrecked by the shock",
         "bears the shock"},
        {31, &Hazards::wreck, On::shoals, "shoals", "A vessel that enters a harbour or shoals.",
         "wrecked", "The vessel", "wrecked", "A wreck of", "strikes a rock", "finds the channel"},
        {34, &Hazards::commander_killed, On::risk, "risk", "A commander whose unit meets an enemy.",
         "killed", "The commander", "killed", "First, the risk to", "is killed",
         "meets the enemy unhurt"},
    }};
    return rules.at(index_of(kind));
}

}  // namespace

Mishap roll_mishap(int score, On roll, const SpecialSet& held, const UmpireModifier& umpire,
                   Label label, const RuleData& rules, Dice& dice, Log& log) {
    Mishap mishap;
    rules.specials.add_to(mishap.modifiers, roll, held, {});
    umpire.add_to(mishap.modifiers, ch(48));
    mishap.score = std::clamp(score + mishap.modifiers.total(), Score::least, Score::most);
    Modifiers rerolls;
    rules.specials.add_rerolls(rerolls, roll, held, {});
    const Roll d10{.label = label, .sides = 10, .target = mishap.score, .is_mishap = true};
    mishap.happens = with_reroll(
        label.who, rerolls, dice, log, [&] { return dice.roll(d10) > 0; }, std::identity{});
    return mishap;
}

bool befalls(const Scene& scene, Hazard::Kind kind, UnitId id, const UmpireModifier& umpire) {
    const Hazard hazard{kind, scene.name(id), scene.muster(id).rules(), umpire};
    scene.foresee(hazard, "{} {}", rule_of(kind).title, hazard.who);
    return !scene.log.foresees() && scene.roll(hazard);
}

void risk_commander(const Scene& scene, UnitId commander, const UmpireModifier& umpire) {
    if (befalls(scene, Hazard::Kind::commanders_death, commander, umpire))
        scene.remove(commander, Status::destroyed);
}

bool Hazard::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const HazardRule& rule = rule_of(kind);
    const std::string_view name = who.empty() ? rule.anyone : who;
    const Mishap mishap = roll_mishap(rules.hazards.*rule.score, rule.roll, specials, umpire,
                                      {name, rule.label}, rules, dice, log);
    log.note({ch(rule.number)}, "{} {}.", name, mishap.happens ? rule.befalls : rule.spared)
        .with(dice.last())
        .with(mishap.modifiers);
    return mishap.happens;
}

void Hazard::describe(FactList& facts, const RuleData& rules) {
    facts.under("unit").special_rules(specials, rules.specials).also("rules");
    umpire.describe(facts, to_mishaps, "unit");
}

Heading Hazard::heading() const {
    return {rule_of(kind).procedure, rule_of(kind).summary};
}

std::vector<Outcome> Hazard::outcomes(const RuleData& /*rules*/) const {
    return {{rule_of(kind).outcome, ValueKind::flag}};
}

}  // namespace astragal::classical_hack
