#include "rules/classical_hack/hazards.hpp"

#include "rules/classical_hack/calls.hpp"

namespace astragal::classical_hack {
namespace {

bool suffers(int score, Label label, Dice& dice) {
    return dice.roll({.label = label, .sides = 10, .target = score, .is_mishap = true}) > 0;
}

struct Hazard {
    const char* procedure;
    RuleId rule;
    const char* what;
    const char* befalls;
    const char* spared;
};

bool befalls(const Hazard& hazard, int score, std::string_view who, Dice& dice, Log& log) {
    const bool happens = suffers(score, {who, hazard.what}, dice);
    log.note({hazard.rule}, "{} {}.", who, happens ? hazard.befalls : hazard.spared)
        .with(dice.last())
        .cite(happens ? 1 : 0, [&] { return Call{hazard.procedure, {}}; });
    return happens;
}

}  // namespace

int score_needed(int previous, const RuleData& rules) {
    return std::max(rules.hazards.first_try - previous, 1);
}

bool destroys(std::string_view who, std::string_view target, int previous, RuleId rule,
              const RuleData& rules, Dice& dice, Log& log) {
    const int score = score_needed(previous, rules);
    const bool is_destroyed = dice.roll({{who, "destroys"}, 1, 10, score}) > 0;
    log.note({ch(19), rule}, "{} makes try {} against {}, for {}+: it {}.", who, previous + 1,
             target, score, is_destroyed ? "is destroyed" : "holds")
        .with(dice.last())
        .cite(is_destroyed ? 1 : 0, [&] { return call_for("batter", 1, previous); });
    return is_destroyed;
}

bool topples(std::string_view tower, int previous, const RuleData& rules, Dice& dice, Log& log) {
    const int score = score_needed(previous, rules);
    const bool falls = suffers(score, {tower, "topples"}, dice);
    log.note({ch(19), ch(23)}, "{} sways on the ramp, and would fall on {}+: it {}.", tower, score,
             falls ? "falls" : "stays upright")
        .with(dice.last())
        .cite(falls ? 1 : 0, [&] { return call_for("topple", 1, previous); });
    return falls;
}

bool are_ladders_short(std::string_view who, const RuleData& rules, Dice& dice, Log& log) {
    constexpr Hazard hazard{"ladders", ch(25), "ladders too short", "finds its ladders too short",
                            "raises ladders that reach the top"};
    return befalls(hazard, rules.hazards.ladders_short, who, dice, log);
}

bool is_wrecked_by_contact(std::string_view warship, const RuleData& rules, Dice& dice, Log& log) {
    constexpr Hazard hazard{"collide", ch(30), "wrecked", "is wrecked by the shock",
                            "bears the shock"};
    return befalls(hazard, rules.hazards.wreck, warship, dice, log);
}

bool runs_aground(std::string_view vessel, const RuleData& rules, Dice& dice, Log& log) {
    constexpr Hazard hazard{"shoals", ch(31), "wrecked", "strikes a rock", "finds the channel"};
    return befalls(hazard, rules.hazards.wreck, vessel, dice, log);
}

bool is_killed(std::string_view commander, const RuleData& rules, Dice& dice, Log& log) {
    constexpr Hazard hazard{"risk", ch(34), "killed", "is killed", "meets the enemy unhurt"};
    return befalls(hazard, rules.hazards.commander_killed, commander, dice, log);
}

int sides_of(Stride stride, const RuleData& rules) {
    const MovementData& data = rules.movement;
    return std::array{data.charge_die, data.rout_die, data.push_die,
                      data.ramp_die,   data.dash_die, data.flight_die}
        .at(index_of(stride));
}

Inches roll_inches(Stride stride, std::string_view who, const RuleData& rules, Dice& dice,
                   Log& log) {
    struct Words {
        int rule;
        const char* what;
    };
    constexpr std::array<Words, 6> words{{{3, "its charge"},
                                          {18, "its rout"},
                                          {23, "its crew's push"},
                                          {24, "the builders' work"},
                                          {33, "Alexander's haste"},
                                          {35, "its flight"}}};
    const auto [rule, what] = words.at(index_of(stride));
    const int inches = dice.total(1, {who, what}, sides_of(stride, rules));
    log.note({ch(rule)}, "{} gains {}\" for {}.", who, inches, what)
        .with(dice.last())
        .cite(inches, [&] { return Call{"distance", {"for=" + name_of(stride)}}; });
    return Inches::of(inches);
}

}  // namespace astragal::classical_hack
