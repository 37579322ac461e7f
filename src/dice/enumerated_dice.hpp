#pragma once

#include <any>
#include <map>

#include "dice/dice.hpp"

namespace astragal {

/// Values and their probabilities, in order of value.
template <class T>
using Distribution = std::vector<std::pair<T, double>>;

/// The values that a roll can have: counts or totals, never faces.
Distribution<int> distribution_of(const Roll& roll);

/// Dice that give every outcome in turn. Each run of a rule follows one path through its rolls:
///
///     do tally[rule(dice)] += dice.probability(); while (dice.next_path());
///
/// The rule must depend on nothing but its arguments and its dice.
class EnumeratedDice final : public Dice {
public:
    /// The chance of the path that the last run took.
    [[nodiscard]] double probability() const;

    /// Moves on, like an odometer; false once every path has been taken.
    bool next_path();

    /// Forks the path over the values of `make()`, which is called only when the fork is first met.
    template <class T, class Make>
    T fork(Make make) {
        if (depth_ == forks_.size()) {
            Distribution<T> branches = make();
            forks_.push_back({.count = branches.size(), .branches = std::move(branches)});
        }
        Fork& here = forks_[depth_++];
        const auto& [value, chance] = std::any_cast<Distribution<T>&>(here.branches)[here.taken];
        here.chance = chance;
        return value;
    }

    EnumeratedDice* enumeration() override { return this; }

private:
    struct Fork {
        std::size_t count = 0;
        std::size_t taken = 0;
        double chance = 0;
        std::any branches;
    };

    int cast(const Roll& roll, std::vector<Face>& faces) override;

    std::vector<Fork> forks_;
    std::size_t depth_ = 0;
    std::map<std::tuple<int, int, int>, Distribution<int>> known_rolls_;
};

}  // namespace astragal
