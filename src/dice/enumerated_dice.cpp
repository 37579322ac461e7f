#include "dice/enumerated_dice.hpp"

#include <array>

namespace astragal {

Distribution<int> distribution_of(const Roll& roll) {
    std::map<std::size_t, int> faces_worth;
    for (int face = 1; face <= roll.sides; ++face) {
        ++faces_worth[static_cast<std::size_t>(roll.read(std::array{static_cast<Face>(face)}))];
    }
    std::vector<double> chances{1.0};
    for (int die = 0; die < roll.count; ++die) {
        std::vector<double> next(chances.size() + faces_worth.rbegin()->first);
        for (const auto& [worth, faces] : faces_worth) {
            const double chance = static_cast<double>(faces) / roll.sides;
            for (std::size_t i = 0; i < chances.size(); ++i) next[i + worth] += chances[i] * chance;
        }
        chances = std::move(next);
    }
    Distribution<int> distribution;
    for (std::size_t value = 0; value < chances.size(); ++value) {
        if (chances[value] > 0) distribution.emplace_back(static_cast<int>(value), chances[value]);
    }
    return distribution;
}

void OddsContext::give_up() {
    throw TooManyWays(
        "the dice can fall in too many ways for exact odds; add --sample 100000 to estimate them");
}

int EnumeratedDice::cast(const Roll& roll, std::vector<Face>& /*faces*/) {
    return fork<int>([&]() -> const Distribution<int>& {
        using Known = std::map<std::tuple<int, int, int, bool>, Distribution<int>>;
        auto [known, is_new] = context_->table<Known>().try_emplace(
            {roll.count, roll.sides, roll.target, roll.counts_sixes});
        if (is_new) known->second = distribution_of(roll);
        return known->second;
    });
}

}  // namespace astragal
