#include "rules/successors/morale.hpp"

#include "dice/stage.hpp"

namespace astragal::successors {

std::optional<int> morale_needs(int present, int lost, const RuleData& rules) {
    std::optional<int> needs;
    for (const MoraleRow& row : rules.morale) {
        if (100 * lost >= row.lost_percent * (present + lost)) needs = row.needs;
    }
    return needs;
}

bool passes(Test test, std::string_view name, int present, int lost, const RuleData& rules,
            Dice& dice, Log& log) {
    const bool is_rally = test == Test::rally;
    const RuleId rule = is_rally ? su(33) : su(32);
    const auto needs = morale_needs(present, lost, rules);
    if (!needs) {
        log.note({rule}, "{} has lost {} of {}, too few for a roll.", name, lost, present + lost);
        return true;
    }
    const bool passed = dice.successes(1, *needs, {name, is_rally ? "rallies" : "stands"}) > 0;
    log.note({rule}, "{} has lost {} of {} and needs {}+ to {}: it {}.", name, lost, present + lost,
             *needs, is_rally ? "rally" : "stand", passed ? "passes" : "fails")
        .with(dice.last());
    return passed;
}

int berserk_turn(std::string_view name, Dice& dice, Log& log) {
    constexpr std::array ways{"straight ahead", "ahead and to the right", "back and to the right",
                              "straight back",  "back and to the left",   "ahead and to the left"};
    const int sixths = dice.total(1, {name, "the way that it charges"}) - 1;
    log.note({su(29)}, "{} is berserk, and charges {}.", name,
             ways.at(static_cast<std::size_t>(sixths)))
        .with(dice.last());
    return 60 * sixths;
}

Side initiative(const PerSide<std::string>& sides, Dice& dice, Log& log) {
    return roll_until_decided(dice, [&](Dice& attempt) -> std::optional<Side> {
        const int first = attempt.total(1, {sides[Side::first], "initiative"});
        log.note({}, "{} rolls {} for initiative.", sides[Side::first], first).with(attempt.last());
        const int second = attempt.total(1, {sides[Side::second], "initiative"});
        if (first == second) {
            log.note({su(2)}, "{} rolls {}: a tie, so both roll again.", sides[Side::second],
                     second)
                .with(attempt.last());
            return std::nullopt;
        }
        const Side winner = first > second ? Side::first : Side::second;
        log.note({su(2)}, "{} rolls {}: {} acts first.", sides[Side::second], second, sides[winner])
            .with(attempt.last());
        return winner;
    });
}

}  // namespace astragal::successors
