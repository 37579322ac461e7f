#include "dice/enumerated_dice.hpp"

#include <array>

#include "dice/plain.hpp"

namespace astragal {

Distribution<int> distribution_of(const Roll& roll) {
    // What one die is worth, and on how many faces. A higher face is never worth less.
    boost::container::small_vector<std::pair<std::size_t, double>, 6> die;
    for (int face = 1; face <= roll.sides; ++face) {
        const auto worth = static_cast<std::size_t>(roll.read(std::array{static_cast<Face>(face)}));
        if (die.empty() || die.back().first != worth) die.emplace_back(worth, 0);
        ++die.back().second;
    }
    for (auto& each : die) each.second /= roll.sides;

    const std::size_t most = die.back().first;
    boost::container::small_vector<double, 64> chances(static_cast<std::size_t>(roll.count) * most +
                                                       1);
    chances[0] = 1;
    for (std::size_t rolled = 0; std::cmp_less(rolled, roll.count); ++rolled) {
        // From the top down, so that one more die can be added in place.
        for (std::size_t value = rolled * most + 1; value-- > 0;) {
            const double before = std::exchange(chances[value], 0);
            for (const auto& [worth, chance] : die) chances[value + worth] += before * chance;
        }
    }
    Distribution<int> distribution;
    distribution.reserve(chances.size());
    for (std::size_t value = 0; value < chances.size(); ++value) {
        if (chances[value] > 0) distribution.emplace_back(static_cast<int>(value), chances[value]);
    }
    return distribution;
}

int EnumeratedDice::cast(const Roll& roll, std::vector<Face>& /*faces*/) {
    // A fork points into its distribution's own memory, which stays put as the table grows.
    return fork<int>([&]() -> const Distribution<int>& {
        using Known = PlainMap<std::array<int, 4>, Distribution<int>>;
        Distribution<int>& known =
            context_
                ->table<Known>()[{roll.count, roll.sides, roll.target, roll.counts_sixes ? 1 : 0}];
        if (known.empty()) {
            known = distribution_of(roll);
            context_->spend(std::int64_t{roll.count} * roll.most());
            context_->keep(known.capacity() * sizeof(known.front()));
        }
        return known;
    });
}

}  // namespace astragal
