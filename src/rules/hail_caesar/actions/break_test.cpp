#include "rules/hail_caesar/actions/break_test.hpp"

namespace astragal::hail_caesar {
namespace {

std::string_view words_for(Effect effect) {
    constexpr std::array words{"",
                               "hold",
                               "hold in disorder, or retreat",
                               "give ground",
                               "give ground in disorder",
                               "give ground in disorder, supports and all",
                               "retreat",
                               "retreat in disorder",
                               "break"};
    return words.at(index_of(effect));
}

Effect roll_test(std::string_view name, Trial trial, const Modifiers& modifiers, RuleId why,
                 const RuleData& rules, Dice& dice, Log& log) {
    const bool is_melee = trial.cause == Cause::melee;
    const int score = dice.total(2, {name, "its break test"}) + modifiers.total();

    const BreakCell cell =
        (is_melee ? rules.break_test.melee : rules.break_test.shooting)[trial.arm].at(score);
    const bool is_too_weak =
        (cell.breaks_if_shaken && trial.is_shaken) || (cell.breaks_if_hurt && trial.is_hurt);
    const Effect effect = is_too_weak ? Effect::breaks : cell.effect;
    const RuleId column = is_melee && trial.arm == Arm::infantry ? hc(17) : hc(18);
    log.note(RuleIds{why}.add(column).add_if(is_too_weak && cell.breaks_if_shaken, hc(7)),
             "{}: break test{} scores {}: {}.", name, trial.is_shaken ? ", shaken," : "", score,
             words_for(effect))
        .with(dice.last())
        .with(modifiers);
    return effect;
}

}  // namespace

Effect break_test(const Tested& tested, Trial trial, RuleId why, const RuleData& rules, Dice& dice,
                  Log& log) {
    const auto& [unit, now, umpire] = tested;
    const bool is_melee = trial.cause == Cause::melee;
    Modifiers modifiers;
    modifiers.add_if(is_melee, {"the margin of defeat", -trial.against, hc(14)});
    modifiers.add_if(!is_melee, {"casualties beyond its stamina",
                                 trial.against * rules.shooting.each_excess_casualty, hc(38)});
    rules.specials.add_to(modifiers, On::break_test, unit.profile.rules, now);
    umpire.add_to(modifiers, hc(54));
    const Effect effect = roll_test(unit.name, trial, modifiers, why, rules, dice, log);
    if (effect != Effect::breaks) return effect;

    // No die is rolled a third time (HC-10).
    Modifiers rerolls;
    rules.specials.add_rerolls(rerolls, On::break_test, unit.profile.rules, now);
    if (rerolls.empty()) return effect;
    log.note({}, "{}: the test is rolled again ({}).", unit.name, ReasonsFor{rerolls})
        .citing(rerolls);
    return roll_test(unit.name, trial, modifiers, why, rules, dice, log);
}

int result_of(Effect effect) {
    // The two ways to give ground in disorder are reported as one.
    return static_cast<int>(effect) - (effect >= Effect::give_ground_all_disordered ? 1 : 0);
}

const std::vector<std::string>& result_names() {
    static const std::vector<std::string> names{"none",
                                                "hold",
                                                "hold-disordered-or-retreat",
                                                "give-ground",
                                                "give-ground-disordered",
                                                "retreat",
                                                "retreat-disordered",
                                                "break"};
    return names;
}

int LoneTest::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const bool is_shaken = unit.is_shaken() || (cause == Cause::shooting && margin > 0);
    const Trial trial{cause, unit.profile.tests_as, is_shaken, is_shaken || unit.casualties > 0,
                      static_cast<std::uint8_t>(margin)};
    const RuleId why = cause == Cause::melee ? hc(14) : hc(37);
    Circumstances now = unit.circumstances();
    now.add(cause == Cause::melee ? When::fighting : When::shooting);
    now.set(When::shaken, is_shaken);
    now.set(When::losing, cause == Cause::melee && margin > 0);
    return result_of(break_test({unit, now, umpire}, trial, why, rules, dice, log));
}

Heading LoneTest::heading() {
    return {"break-test", "One unit's break test.", "unit=legionaries unit.casualties=6 margin=2"};
}

void LoneTest::describe(FactList& facts, const RuleData& rules) {
    constexpr int widest_margin = 100;
    unit.describe_type(facts.under("unit"), rules);
    unit.describe(facts.under("unit"), rules);
    facts.choice("cause", cause, "what it is testing for", Cause::melee)
        .number("margin", margin, "what it lost by; from shooting, casualties beyond stamina",
                {0, widest_margin}, 0);
    umpire.describe(facts, "to the test", "unit");
}

std::vector<Outcome> LoneTest::outcomes(const RuleData& /*rules*/) {
    return {{"test", ValueKind::choice, result_names()}};
}

}  // namespace astragal::hail_caesar
