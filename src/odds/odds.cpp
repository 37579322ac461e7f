#include "odds/odds.hpp"

#include <boost/container/flat_map.hpp>

#include "dice/enumerated_dice.hpp"
#include "dice/seeded_dice.hpp"
#include "odds/interval.hpp"

namespace astragal {

double mean_of(const Chances& chances) {
    double mean = 0;
    for (const auto& [value, chance] : chances) mean += value * chance;
    return mean;
}

Odds exact_odds(const Situation& situation) {
    return exact_odds(situation, OddsContext::a_few_seconds);
}

Odds exact_odds(const Situation& situation, std::int64_t most_work) {
    constexpr int work_of_a_whole_run = 6;
    std::vector<boost::container::flat_map<int, double>> sums(situation.outcomes.size());
    OddsContext context(most_work);
    EnumeratedDice dice(context);
    Log unheard;
    for (bool more = true; more; more = dice.next_path()) {
        const Values values = situation.run(dice, unheard);
        for (std::size_t i = 0; i < sums.size(); ++i) sums[i][values[i]] += dice.probability();
        context.spend(work_of_a_whole_run);
    }
    Odds odds;
    for (auto& sum : sums) {
        // Sums are rounded, so only the count of values can tell what is certain.
        for (auto& [value, chance] : sum) chance = sum.size() == 1 ? 1 : uncertain(chance);
        odds.emplace_back(sum.begin(), sum.end());
    }
    return odds;
}

std::vector<std::map<int, std::int64_t>> sample(const Situation& situation, std::int64_t rolls,
                                                std::uint64_t seed,
                                                const std::function<void(std::int64_t)>& progress) {
    constexpr std::int64_t rolls_between_reports = 4096;
    std::vector<std::map<int, std::int64_t>> counts(situation.outcomes.size());
    SeededDice dice({seed});
    Log unheard;
    for (std::int64_t roll = 1; roll <= rolls; ++roll) {
        const Values values = situation.run(dice, unheard);
        for (std::size_t i = 0; i < counts.size(); ++i) ++counts[i][values[i]];
        if (roll % rolls_between_reports == 0) progress(roll);
    }
    return counts;
}

}  // namespace astragal
