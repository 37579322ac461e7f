#include "odds/advice.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/names.hpp"

namespace astragal {
namespace {

/// The least value that the outcome stays within with that chance.
int quantile(const Chances& chances, double share) {
    constexpr double rounding = 1e-12;
    double so_far = 0;
    for (const auto& [value, chance] : chances) {
        so_far += chance;
        if (so_far >= share - rounding) return value;
    }
    return chances.rbegin()->first;
}

Prospect prospect_of(int choice, const Chances& chances) {
    const double mean = mean_of(chances);
    double variance = 0;
    for (const auto& [value, chance] : chances)
        variance += chance * (value - mean) * (value - mean);
    return {choice,
            mean,
            std::sqrt(variance),
            quantile(chances, 0.05),
            quantile(chances, 0.5),
            quantile(chances, 0.95),
            chances.contains(0) ? chances.at(0) : 0};
}

bool gives(std::string_view word, const Choice& choice) {
    return same_name(word.substr(0, word.find('=')), choice.parameter);
}

}  // namespace

Advice advise(const Procedure& procedure, std::span<const std::string> words) {
    if (procedure.choices.empty()) refuse("{} leaves a player nothing to choose", procedure.name);
    const auto left_out = std::ranges::find_if(procedure.choices, [&](const Choice& each) {
        return std::ranges::none_of(words,
                                    [&](const std::string& word) { return gives(word, each); });
    });
    const Choice& choice =
        left_out != procedure.choices.end() ? *left_out : procedure.choices.front();
    std::vector<std::string> call(words.begin(), words.end());
    std::erase_if(call, [&](const std::string& word) { return gives(word, choice); });
    call.emplace_back();

    Advice advice{choice.parameter, {}, {}};
    const Parameter& parameter = choose_named("parameter", choice.parameter, procedure.parameters);
    for (int value = parameter.least; value <= parameter.most; ++value) {
        call.back() = fmt::format("{}={}", choice.parameter, value);
        const Situation situation = procedure.with(call);
        const Outcome& outcome = choose_named("outcome", choice.outcome, situation.outcomes);
        advice.outcome = outcome;
        advice.prospects.push_back(prospect_of(
            value,
            exact_odds(situation)[static_cast<std::size_t>(&outcome - situation.outcomes.data())]));
    }
    return advice;
}

}  // namespace astragal
