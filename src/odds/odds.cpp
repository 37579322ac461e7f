#include "odds/odds.hpp"

#include "dice/enumerated_dice.hpp"
#include "dice/seeded_dice.hpp"

namespace astragal {

double mean_of(const Chances& chances) {
    double mean = 0;
    for (const auto& [value, chance] : chances) mean += value * chance;
    return mean;
}

Odds exact_odds(const Situation& situation) {
    constexpr int most_paths = 4'000'000;
    Odds odds(situation.outcomes.size());
    EnumeratedDice dice;
    Log unheard;
    for (int paths = 0; paths < most_paths; ++paths) {
        const Values values = situation.run(dice, unheard);
        const double chance = dice.probability();
        for (std::size_t i = 0; i < odds.size(); ++i) odds[i][values[i]] += chance;
        if (!dice.next_path()) return odds;
    }
    refuse(
        "the dice can fall in too many ways for exact odds; add --sample 100000 to estimate them");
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
