#include "dice/fated_dice.hpp"

#include <gtest/gtest.h>

namespace astragal {
namespace {

TEST(FatedDice, GiveAUnitTheSameLuckWhoeverRollsInBetween) {
    FatedDice alone({4});
    FatedDice crowded({4});
    for (int round = 0; round < 20; ++round) {
        crowded.total(round + 1, {"Gauls", "kills"});
        crowded.total(2, {"Hoplites", "morale"});
        EXPECT_EQ(alone.total(12, {"Hoplites", "kills"}), crowded.total(12, {"Hoplites", "kills"}));
    }
}

TEST(FatedDice, AreFair) {
    FatedDice dice({4});
    std::array<int, 36> pairs{};
    for (int roll = 0; roll < 36'000; ++roll) {
        const int first = dice.total(1, {"Gauls", "kills"});
        const int second = dice.total(1, {"Hoplites", "kills"});
        ++pairs.at(static_cast<std::size_t>(6 * (first - 1) + second - 1));
    }
    // The deviation is 31.
    for (const int times : pairs) EXPECT_NEAR(times, 1000, 130);
}

}  // namespace
}  // namespace astragal
