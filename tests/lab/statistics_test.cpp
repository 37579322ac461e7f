#include "lab/statistics.hpp"

#include <gtest/gtest.h>

#include "dice/random_stream.hpp"
#include "lab/trial.hpp"
#include "platform/read_file.hpp"
#include "platform/threads.hpp"
#include "players/wager.hpp"

namespace astragal::test {
namespace {

/// A value and its chance in a thousand.
using Law = std::vector<std::pair<double, std::uint32_t>>;

/// The share of 2,000 studies whose interval holds the true mean. Its deviation is 0.005.
double coverage(const Law& law, int games, Estimate (*estimate)(const Sample&)) {
    constexpr int studies = 2000;
    double truth = 0;
    for (const auto& [value, chance] : law) truth += value * chance / 1000;
    RandomStream random({17});
    int covered = 0;
    for (int study = 0; study < studies; ++study) {
        Sample sample;
        for (int game = 0; game < games; ++game) {
            auto outcome = law.begin();
            for (std::uint32_t left = random.below(1000); left >= outcome->second; ++outcome)
                left -= outcome->second;
            sample.add(outcome->first);
        }
        covered += estimate(sample).interval.holds(truth) ? 1 : 0;
    }
    return static_cast<double>(covered) / studies;
}

TEST(Intervals, OfAWinRateCoverItsChance95TimesInAHundred) {
    constexpr int games = 200;
    for (const double chance : {0.05, 0.2, 0.37, 0.5, 0.9}) {
        double covered = 0;
        double weight = std::pow(1 - chance, games);
        for (int wins = 0; wins <= games; ++wins) {
            covered += rate_of(wins, games).interval.holds(chance) ? weight : 0;
            weight *= chance / (1 - chance) * (games - wins) / (wins + 1);
        }
        EXPECT_NEAR(covered, 0.95, 0.02) << chance;
    }
}

TEST(Intervals, OfAScoreWithDrawsDoToo) {
    EXPECT_NEAR(coverage({{1, 450}, {0.5, 200}, {0, 350}}, 150, mean_score), 0.95, 0.02);
    EXPECT_NEAR(coverage({{1, 900}, {0.5, 30}, {0, 70}}, 150, mean_score), 0.95, 0.02);
    EXPECT_NEAR(coverage({{1, 500}, {0, 500}}, 30, mean_score), 0.95, 0.02);
}

TEST(Intervals, OfAPairedDifferenceDoToo) {
    EXPECT_NEAR(coverage({{1, 250}, {0, 560}, {-1, 190}}, 150, mean_gain), 0.95, 0.02);
    EXPECT_NEAR(coverage({{1, 100}, {0.5, 100}, {0, 750}, {-1, 50}}, 150, mean_gain), 0.95, 0.02);
}

TEST(Intervals, ClaimNoCertaintyFromAFewPairsThatAgree) {
    EXPECT_GT(coverage({{1, 30}, {0, 970}}, 20, mean_gain), 0.95);
}

TEST(Intervals, CoverAKnownChanceInStudiesThatPlayToAPrecision) {
    constexpr int studies = 500;
    Opening opening = open_scenario(find_source("crossroads"));
    opening.game = Wager({{1, 2}}).clone();
    const Variant wager{"wager", std::make_shared<const Opening>(std::move(opening))};
    int covered = 0;
    for (std::uint64_t seed = 0; seed < studies; ++seed) {
        StudyContext context{BatchRunner()};
        Trial trial({wager}, {.games = 100'000, .precision = 0.07, .seed = seed});
        trial.run(context, [&] { return trial.widest_score(); }, {});
        const Interval interval = trial.series(0).score().interval;
        ASSERT_NEAR(interval.half_width(), 0.0695, 0.0005);
        covered += interval.holds(1 / 3.0) ? 1 : 0;
    }
    EXPECT_NEAR(static_cast<double>(covered) / studies, 0.95, 0.03);
}

TEST(BatchRunner, TakesResultsInOrderAndPassesOnAFailure) {
    std::vector<std::int64_t> taken;
    const auto take = [&](std::int64_t number) {
        taken.push_back(number);
        return number < 4999;
    };
    BatchRunner(on_threads(8))
        .run(1'000'000'000, [](std::int64_t number, const auto&) { return number; }, take);
    EXPECT_EQ(taken.size(), 5000U);
    EXPECT_TRUE(std::ranges::is_sorted(taken));

    const auto fail = [](std::int64_t number, const auto&) {
        return number == 3 ? throw std::range_error("three") : 0;
    };
    EXPECT_THROW(BatchRunner(on_threads(4)).run(1'000'000'000, fail, take), std::range_error);
}

TEST(BatchRunner, WithNoThreadsIsWatchedBetweenGames) {
    const auto play = [](std::int64_t number, const auto&) { return number; };
    for (const std::int64_t games : {3, 4}) {
        BatchRunner runner({}, [](std::int64_t finished) { return finished < 3; });
        runner.run(games, play, [](std::int64_t /*number*/) { return true; });
        EXPECT_EQ(runner.finished(), 3);
        EXPECT_EQ(runner.is_stopped(), games > 3);
    }
}

}  // namespace
}  // namespace astragal::test
