#include "rules/classical_hack/actions/casualties.hpp"

#include "dice/stage.hpp"
#include "rules/classical_hack/actions/reroll.hpp"

namespace astragal::classical_hack {
namespace {

struct Roller {
    const RuleData& rules;
    std::string_view who;

    /// A name only labels the dice.
    bool operator==(const Roller& other) const { return &rules == &other.rules; }
};

int roll_against(const Roller& roller, int chance, Dice& dice, Log& /*log*/) {
    const int roll = dice.total(1, {roller.who, "casualties"}, 100);
    const auto is_made = [&](int divisor) { return roll * divisor <= chance; };
    return static_cast<int>(std::ranges::count_if(roller.rules.divisors, is_made));
}

}  // namespace

void Weighing::add_special_rules(const Encounter& encounter, const Specials& specials) {
    encounter.add_to(modifiers, On::hit, On::enemy_hit, specials);
    encounter.add_rerolls(rerolls, On::hit, On::enemy_hit, specials);
    if (figures == 0) return;
    encounter.add_to(recount, On::figures, On::enemy_figures, specials);
    figures = std::max(figures + recount.total(), 1);
}

double Weighing::mean(const RuleData& rules) const {
    double sum = 0;
    double misses = 1;
    for (const int divisor : rules.divisors) {
        const int faces = std::min(chance() / divisor, 100);
        sum += faces / 100.0;
        misses = std::min(misses, 1 - faces / 100.0);
    }
    return rerolls.empty() ? sum : sum * (1 + misses);
}

Casualties roll_casualties(std::string_view who, const Weighing& weighing, const RuleData& rules,
                           Dice& dice, Log& log) {
    if (!weighing.recount.empty()) {
        log.note({}, "{} counts as {}.", who, Count{weighing.figures, "figure"})
            .with(weighing.recount);
    }
    const int chance = weighing.chance();
    // A stage, so that the odds of a second roll do not take a hundred times the work.
    const auto roll = [&] {
        return stage<roll_against>(Roller{rules, who}, [&] { return chance; }, dice, log);
    };
    const auto misses = [](int number) { return number == 0; };
    return {with_reroll(who, weighing.rerolls, dice, log, roll, misses), weighing.factor(), chance};
}

}  // namespace astragal::classical_hack
