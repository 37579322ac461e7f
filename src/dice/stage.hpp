#pragma once

#include <type_traits>

#include "dice/enumerated_dice.hpp"

// A stage is part of a rule that takes dice and gives a value. Real dice simply roll it. Enumerated
// dice solve it by itself, merge equal results, and fork once over those.

namespace astragal {

template <class Stage>
auto solve_stage(Stage stage) {
    std::map<std::invoke_result_t<Stage, Dice&>, double> results;
    EnumeratedDice dice;
    for (bool more = true; more; more = dice.next_path()) {
        const auto result = stage(dice);
        results[result] += dice.probability();
    }
    return results;
}

/// Rolls `attempt` until its optional result has a value, as for a tie that is rolled again. The
/// cycle is solved exactly, by sharing the undecided chance among the other results.
template <class Attempt>
auto roll_until_decided(Dice& dice, Attempt attempt) {
    using Result = std::invoke_result_t<Attempt, Dice&>::value_type;
    if (EnumeratedDice* enumeration = dice.enumeration()) {
        return enumeration->fork<Result>([&] {
            auto results = solve_stage(attempt);
            const double decided = 1 - results[std::nullopt];
            Distribution<Result> distribution;
            for (const auto& [result, chance] : results) {
                if (result) distribution.emplace_back(*result, chance / decided);
            }
            return distribution;
        });
    }
    while (true) {
        if (const auto result = attempt(dice)) return *result;
    }
}

}  // namespace astragal
