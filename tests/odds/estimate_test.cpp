#include "odds/estimate.hpp"

#include <gtest/gtest.h>

#include "formats/rulebook.hpp"
#include "lab/match_up_table.hpp"
#include "odds/advice.hpp"
#include "platform/threads.hpp"

namespace astragal::test {
namespace {

using namespace std::chrono_literals;

TEST(Estimate, StopsWhenItsTimeIsUpThoughNoDieIsRolled) {
    std::chrono::steady_clock::time_point time;
    const Situation stalemate{{{"rounds"}}, [&](Dice& /*dice*/, Log& /*log*/) {
                                  time += 30ms;
                                  return Values{1000};
                              }};
    const auto now = [&] { return time; };
    EXPECT_EQ(estimate_odds(stalemate, {{5000, 100ms}, now}).rolls, 4);
    EXPECT_EQ(estimate_odds(stalemate, {{5000, 0ms}, now}).shares, (Odds{{{1000, 1.0}}}));
    EXPECT_EQ(estimate_odds(stalemate, {{7, 100ms}}).rolls, 7);
}

TEST(Estimate, StandsInForAdviceThatIsTooLarge) {
    const Procedure contest = Rulebook(find_rule_set("age-of-magic")).rules().procedure("contest");
    const std::vector<std::string> words{"attacker.basic=12", "defender.basic=9",
                                         "defender.risk=2"};
    const Advice solved = advise(contest, words);
    const Advice rolled = advise(contest, words, 1, {{4000}});
    EXPECT_EQ(solved.sampled, std::nullopt);
    EXPECT_EQ(rolled.sampled, 4000);
    ASSERT_EQ(rolled.prospects.size(), solved.prospects.size());
    for (std::size_t at = 0; at < solved.prospects.size(); ++at) {
        const Prospect& expected = solved.prospects[at];
        EXPECT_NEAR(rolled.prospects[at].mean, expected.mean, expected.deviation / 10);
    }
}

class LargePairs : public testing::Test {
protected:
    Rulebook book{find_rule_set("hail-caesar")};
    std::vector<Contender> warbands{{"first", {"=warband"}}, {"second", {"=warband"}}};
    std::vector<Contender> legion{{"legion", {"=legionaries"}}};
    MatchUpPlan plan{.quick_work = 1, .parallel = on_threads(3)};
};

TEST_F(LargePairs, AreSolvedAlone) {
    const auto table = match_up(book.rules(), warbands, legion, plan);
    EXPECT_NEAR(table.at(1).at(0).attacker_wins, 0.35259977565228673, 1e-9);
    EXPECT_EQ(table[1][0].sampled, std::nullopt);
}

TEST_F(LargePairs, AreEstimatedAndMarkedIfThePlanAllows) {
    plan.sample = SamplePlan{{4000}};
    const auto table = match_up(book.rules(), warbands, legion, plan);
    EXPECT_NEAR(table.at(1).at(0).attacker_wins, 0.3526, 0.03);
    EXPECT_EQ(table[1][0].sampled, 4000);
}

TEST_F(LargePairs, AreGivenUpWhenNobodyWaits) {
    plan.watch = [](std::int64_t /*rows*/) { return false; };
    EXPECT_THROW(match_up(book.rules(), warbands, legion, plan), InputError);
}

}  // namespace
}  // namespace astragal::test
