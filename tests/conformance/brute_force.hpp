#pragma once

#include "conformance/subjects.hpp"
#include "dice/seeded_dice.hpp"
#include "odds/odds.hpp"

// A procedure's calls, rolled once or for every face of every die.

namespace astragal::test {

inline constexpr double exact = 1e-9;

inline Call call_of(const std::string& line) {
    const auto words = split(line);
    return {std::string(words.front()), {words.begin() + 1, words.end()}};
}

/// Shows every sequence of faces in turn, like an odometer. It knows nothing of counts or stages.
class EveryFace final : public Dice {
public:
    struct TooManyDice : std::exception {};

    [[nodiscard]] double chance() const {
        double chance = 1;
        for (const Die& die : dice_) chance /= die.sides;
        return chance;
    }

    bool turn_over() {
        used_ = 0;
        while (!dice_.empty() && dice_.back().face == dice_.back().sides) dice_.pop_back();
        if (!dice_.empty()) ++dice_.back().face;
        return !dice_.empty();
    }

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override {
        int value = 0;
        for (int die = 0; die < roll.count; ++die) {
            if (used_ == 6) throw TooManyDice();
            if (used_ == dice_.size()) dice_.push_back({1, roll.sides});
            const int face = dice_[used_++].face;
            faces.push_back(static_cast<Face>(face));
            value += roll.is_total() ? face : static_cast<int>(face >= roll.target);
            if (roll.counts_sixes && face == 6) value += roll.count + 1;
        }
        return value;
    }

    struct Die {
        int face;
        int sides;
    };
    std::vector<Die> dice_;
    std::size_t used_ = 0;
};

struct Resolved {
    std::vector<std::string> values;
    std::vector<Event> steps;
};

inline Resolved resolved(const Situation& situation, std::uint64_t seed) {
    Resolved result;
    SeededDice dice({seed});
    Log log(result.steps);
    for (const int value : situation.run(dice, log))
        result.values.push_back(situation.outcomes.at(result.values.size()).spell(value));
    return result;
}

/// Gives `take` the values of every roll, with its chance. Returns the chance of the rolls that
/// take more than six dice, which it could not count.
template <class Take>
double for_each_roll(const Situation& situation, Take take) {
    double uncounted = 0;  // Ties that are rolled again have no last die.
    EveryFace dice;
    Log unheard;
    for (bool more = true; more; more = dice.turn_over()) {
        try {
            const Values values = situation.run(dice, unheard);
            take(values, dice.chance());
        } catch (const EveryFace::TooManyDice&) {
            uncounted += dice.chance();
        }
    }
    return uncounted;
}

/// Gives the chance of the rolls that it could not count.
inline double expect_odds_of_brute_force(const Situation& situation) {
    Odds counted(situation.outcomes.size());
    const double uncounted = for_each_roll(situation, [&](const Values& values, double chance) {
        for (std::size_t i = 0; i < counted.size(); ++i) counted[i][values[i]] += chance;
    });

    Odds odds = exact_odds(situation);
    for (std::size_t i = 0; i < odds.size(); ++i) {
        for (const auto& [value, chance] : counted[i]) {
            EXPECT_GE(odds[i][value], chance - exact) << value;
        }
        for (const auto& [value, chance] : odds[i]) {
            EXPECT_LE(chance, counted[i][value] + uncounted + exact) << value;
        }
    }
    return uncounted;
}

}  // namespace astragal::test
