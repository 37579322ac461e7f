#include "rules/classical_hack/actions/hazards.hpp"

namespace astragal::classical_hack {
namespace {

struct HazardRule {
    int number;
    Score Hazards::* score;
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
        {25, &Hazards::ladders_short, "ladders", "Whether ladders reach the top of a wall.",
         "too-short", "The unit", "ladders too short", "First, the ladders of",
         "finds its ladders too short", "raises ladders that reach the top"},
        {30, &Hazards::wreck, "collide", "A warship that rams or is rammed.", "wrecked",
         "The warship", "wrecked", "First, the shock to", "is wrecked by the shock",
         "bears the shock"},
        {31, &Hazards::wreck, "shoals", "A vessel that enters a harbour or shoals.", "wrecked",
         "The vessel", "wrecked", "A wreck of", "strikes a rock", "finds the channel"},
        {34, &Hazards::commander_killed, "risk", "A commander whose unit meets an enemy.", "killed",
         "The commander", "killed", "First, the risk to", "is killed", "meets the enemy unhurt"},
    }};
    return rules.at(index_of(kind));
}

}  // namespace

bool roll_mishap(int score, Label label, Dice& dice) {
    return dice.roll({.label = label, .sides = 10, .target = score, .is_mishap = true}) > 0;
}

bool befalls(const Scene& scene, Hazard::Kind kind, UnitId id) {
    const Hazard hazard{kind, scene.name(id)};
    scene.foresee(hazard, "{} {}", rule_of(kind).title, hazard.who);
    return !scene.log.foresees() && scene.roll(hazard);
}

void risk_commander(const Scene& scene, UnitId commander) {
    if (befalls(scene, Hazard::Kind::commanders_death, commander))
        scene.remove(commander, Status::destroyed);
}

bool Hazard::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const HazardRule& rule = rule_of(kind);
    const std::string_view name = who.empty() ? rule.anyone : who;
    const bool happens = roll_mishap(rules.hazards.*rule.score, {name, rule.label}, dice);
    log.note({ch(rule.number)}, "{} {}.", name, happens ? rule.befalls : rule.spared)
        .with(dice.last());
    return happens;
}

Heading Hazard::heading() const {
    return {rule_of(kind).procedure, rule_of(kind).summary};
}

std::vector<Outcome> Hazard::outcomes(const RuleData& /*rules*/) const {
    return {{rule_of(kind).outcome, ValueKind::flag}};
}

}  // namespace astragal::classical_hack
