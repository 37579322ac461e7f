#include "odds/odds.hpp"

#include <gtest/gtest.h>

#include "odds/estimate.hpp"
#include "odds/interval.hpp"

namespace astragal {
namespace {

/// Three dice hit on 4+, and each hit is saved on 5+, so each die kills one time in three.
Situation hits_and_saves() {
    return {{{"kills"}}, [](Dice& dice, Log&) {
                const int hits = dice.successes(3, 4, {});
                const int saves = dice.successes(hits, 5, {});
                return Values{hits - saves};
            }};
}

TEST(OddsOfASituation, FollowRollsThatDependOnEarlierOnes) {
    const Chances kills = exact_odds(hits_and_saves()).front();
    ASSERT_EQ(kills.size(), 4U);
    EXPECT_NEAR(kills.at(0), 8.0 / 27, 1e-12);
    EXPECT_NEAR(kills.at(1), 12.0 / 27, 1e-12);
    EXPECT_NEAR(kills.at(2), 6.0 / 27, 1e-12);
    EXPECT_NEAR(kills.at(3), 1.0 / 27, 1e-12);
    EXPECT_NEAR(mean_of(kills), 1, 1e-12);
}

TEST(OddsOfASituation, AreRefusedWithAPointerToSamplingWhenTooLarge) {
    const Situation huge{{{"sum"}}, [](Dice& dice, Log&) {
                             int sum = 0;
                             for (int roll = 0; roll < 4; ++roll) sum += dice.successes(99, 4, {});
                             return Values{sum};
                         }};
    try {
        exact_odds(huge);
        FAIL() << "it has 100,000,000 paths";
    } catch (const InputError& refusal) {
        EXPECT_NE(std::string(refusal.what()).find("--sample"), std::string::npos);
    }
}

TEST(OddsOfASituation, ASampleCountsEveryRollAndRepeatsWithItsSeed) {
    std::int64_t reported = 0;
    const auto with_seed = [&](std::uint64_t seed) {
        return sample(hits_and_saves(), 9000, seed, [&](std::int64_t done) { reported = done; });
    };
    const auto kills = with_seed(1).front();
    EXPECT_EQ(kills.at(0) + kills.at(1) + kills.at(2) + kills.at(3), 9000);
    EXPECT_NEAR(static_cast<double>(kills.at(1)), 4000, 200);
    EXPECT_GT(reported, 0);
    EXPECT_EQ(with_seed(1).front(), kills);
    EXPECT_NE(with_seed(2).front(), kills);
}

// The bounds are the roots of (k - np)^2 = 1.96^2 np(1 - p).
TEST(WilsonInterval, MatchesValuesWorkedByHand) {
    EXPECT_NEAR(interval_95(50, 100).low, 0.4038, 1e-4);
    EXPECT_NEAR(interval_95(50, 100).high, 0.5962, 1e-4);
    EXPECT_EQ(interval_95(0, 10).low, 0);
    EXPECT_NEAR(interval_95(0, 10).high, 0.2775, 1e-4);
    EXPECT_NEAR(interval_95(10, 10).low, 0.7225, 1e-4);
    EXPECT_EQ(interval_95(10, 10).high, 1);
}

}  // namespace
}  // namespace astragal
