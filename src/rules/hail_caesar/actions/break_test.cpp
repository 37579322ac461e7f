#include "rules/hail_caesar/actions/break_test.hpp"

namespace astragal::hail_caesar {
namespace {

std::string_view words_for(Effect effect) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"", "hold", "hold in disorder, or retreat", "give ground", "give ground in disorder",
         "give ground in disorder, supports and all", "retreat", "retreat in disorder", "break",
         "stampede", "hold in disorder"});
    return words.at(index_of(effect));
}

/// HC-73: gives the die that it keeps. They are rolled one at a time, since a total does not say
/// which is the lower.
int roll_before_elephant(std::string_view name, Dice& dice, Log& log) {
    const int first = dice.total(1, {name, "one die of its break test"});
    const int second = dice.total(1, {name, "the other die of its break test"});
    log.note({hc(73)}, "{}: beaten by an elephant, so it keeps the {} and rolls the {} again.",
             name, std::min(first, second), std::max(first, second));
    if (log.is_heard())
        log.with(Handful{first + second, {static_cast<Face>(first), static_cast<Face>(second)}});
    return std::min(first, second);
}

/// HC-59, HC-74: what the table's result comes to for a unit that cannot go back.
Effect if_immobile(const Fighter& unit, Effect effect, Log& log) {
    if (unit.is_square() && (goes_back(effect) || effect == Effect::wavers)) {
        const Effect held = disorders(effect) ? Effect::hold_disordered : Effect::hold;
        log.note({hc(74)}, "{}: in square, so it must {}.", unit.name, words_for(held));
        return held;
    }
    if (!unit.profile.is_artillery() || !gives_ground(effect)) return effect;
    log.note({hc(59)}, "{}: an engine cannot give ground, so it breaks.", unit.name);
    return Effect::breaks;
}

Effect roll_test(const Fighter& unit, Trial trial, const Modifiers& modifiers, RuleId why,
                 const RuleData& rules, Dice& dice, Log& log) {
    const std::string& name = unit.name;
    const Arm arm = unit.profile.tests_as;
    const bool is_melee = trial.cause == Cause::melee;
    // A die that it keeps is listed as a modifier, so that the working adds up to the score.
    Modifiers kept;
    if (trial.has_lost_to_elephant)
        kept.push_back({"the die that it kept", roll_before_elephant(name, dice, log), hc(73)});
    const int rolled = kept.empty() ? dice.total(2, {name, "its break test"})
                                    : dice.total(1, {name, "the higher die of its break test"});
    const int score = rolled + kept.total() + modifiers.total();

    const BreakCell cell =
        (is_melee ? rules.break_test.melee : rules.break_test.shooting)[arm].at(score);
    const bool is_too_weak =
        (cell.breaks_if_shaken && trial.is_shaken) || (cell.breaks_if_hurt && trial.is_hurt);
    const Effect effect = is_too_weak ? Effect::breaks : cell.effect;
    if (log.is_heard()) {
        const RuleId column = is_melee && arm == Arm::infantry ? hc(17) : hc(18);
        log.note(RuleIds{why}.add(column).add_if(is_too_weak && cell.breaks_if_shaken, hc(7)),
                 "{}: break test{} scores {}: {}.", name, trial.is_shaken ? ", shaken," : "", score,
                 words_for(effect))
            .with(dice.last())
            .with(kept)
            .with(modifiers);
    }
    return if_immobile(unit, effect, log);
}

// HC-73
bool does_stampede(std::string_view name, const RuleData& rules, Dice& dice, Log& log) {
    const bool stampedes =
        dice.successes(1, rules.melee.elephant_stampedes + 1, {name, "keeps calm"}) == 0;
    log.note({hc(73)}, "{}: {}.", name, stampedes ? "it stampedes" : "it does not stampede")
        .with(dice.last());
    return stampedes;
}

Modifiers rerolls_for(const Fighter& unit, Circumstances now, const RuleData& rules) {
    Modifiers rerolls;
    rules.specials.add_rerolls(rerolls, On::break_test, unit.profile.rules, now);
    return rerolls;
}

/// Rolls it, and once more if it would break the unit and a special rule allows (HC-10).
TestResult roll_with_reroll(const Tested& tested, Trial trial, const Modifiers& modifiers,
                            RuleId why, const RuleData& rules, Dice& dice, Log& log) {
    const Fighter& unit = tested.unit;
    const Effect effect = roll_test(unit, trial, modifiers, why, rules, dice, log);
    if (effect != Effect::breaks) return {effect};

    // HC-68: its one re-roll of the game is kept for when it has no other.
    Circumstances if_spent = tested.now;
    if_spent.remove(When::first_reroll);
    const Modifiers usable = rerolls_for(unit, tested.now, rules);
    if (usable.empty()) return {effect};
    const Modifiers lasting = rerolls_for(unit, if_spent, rules);
    const Modifiers& rerolls = lasting.empty() ? usable : lasting;
    log.note({}, "{}: the test is rolled again ({}).", unit.name, ReasonsFor{rerolls})
        .citing(rerolls);
    return {roll_test(unit, trial, modifiers, why, rules, dice, log), lasting.empty()};
}

}  // namespace

TestResult break_test(const Tested& tested, Trial trial, RuleId why, const RuleData& rules,
                      Dice& dice, Log& log) {
    const auto& [unit, now, umpire] = tested;
    const bool is_melee = trial.cause == Cause::melee;
    Modifiers modifiers;
    modifiers.add_if(is_melee, {"the margin of defeat", -trial.against, hc(14)});
    modifiers.add_if(!is_melee, {"casualties beyond its stamina",
                                 trial.against * rules.shooting.each_excess_casualty, hc(38)});
    rules.specials.add_to(modifiers, On::break_test, unit.profile.rules, now);
    umpire.add_to(modifiers, hc(54));
    TestResult result = roll_with_reroll(tested, trial, modifiers, why, rules, dice, log);
    if (is_melee && gives_ground(result.effect) && unit.profile.has(Special::elephant) &&
        does_stampede(unit.name, rules, dice, log))
        result.effect = Effect::stampedes;
    return result;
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
                                                "break",
                                                "stampede",
                                                "hold-disordered"};
    return names;
}

}  // namespace astragal::hail_caesar
