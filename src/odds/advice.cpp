#include "odds/advice.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/names.hpp"
#include "dice/enumerated_dice.hpp"
#include "odds/outcomes.hpp"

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

using FindChances = std::function<Chances(const Situation&, std::size_t outcome)>;

Advice advice_from(const Procedure& procedure, std::span<const std::string> words,
                   const FindChances& find_chances) {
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
        const std::size_t outcome = outcome_called(choice.outcome, situation);
        advice.outcome = situation.outcomes[outcome];
        advice.prospects.push_back(prospect_of(value, find_chances(situation, outcome)));
    }
    return advice;
}

}  // namespace

Advice advise(const Procedure& procedure, std::span<const std::string> words) {
    return advice_from(procedure, words, [](const Situation& situation, std::size_t outcome) {
        return exact_odds_of(situation, outcome);
    });
}

Advice advise(const Procedure& procedure, std::span<const std::string> words,
              std::int64_t most_work, const SamplePlan& plan) {
    std::optional<std::int64_t> sampled;
    const auto find_chances = [&](const Situation& situation, std::size_t outcome) -> Chances {
        try {
            if (!sampled) return exact_odds_of(situation, outcome, most_work);
        } catch (const TooManyWays&) {
            sampled = plan.size.rolls;
        }
        const auto [odds, rolls] = estimate_odds(situation, plan);
        sampled = std::min(*sampled, rolls);
        return odds[outcome];
    };
    Advice advice = advice_from(procedure, words, find_chances);
    advice.sampled = sampled;
    return advice;
}

}  // namespace astragal
