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

double EnumeratedDice::probability() const {
    double product = 1;
    for (const Fork& fork : forks_) product *= fork.chance;
    return product;
}

bool EnumeratedDice::next_path() {
    depth_ = 0;
    while (!forks_.empty() && ++forks_.back().taken == forks_.back().count) forks_.pop_back();
    return !forks_.empty();
}

int EnumeratedDice::cast(const Roll& roll, std::vector<Face>& /*faces*/) {
    return fork<int>([&] {
        auto [known, is_new] = known_rolls_.try_emplace({roll.count, roll.sides, roll.target});
        if (is_new) known->second = distribution_of(roll);
        return known->second;
    });
}

}  // namespace astragal
