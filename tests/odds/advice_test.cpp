#include <cmath>

#include <gmock/gmock.h>

#include "support/refusal.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;

boost::json::array prospects_of(const std::string& call) {
    return json_of("advise age-of-magic " + call).at("prospects").as_array();
}

double figure(const boost::json::array& prospects, std::size_t choice, const char* name) {
    return prospects.at(choice - 1).at(name).to_number<double>();
}

TEST(Advice, GivesTheMeanAndSpreadForEachNumberOfDice) {
    // One die gives results of 1 to 6, which kill 1, 1, 1, 2, 2 and 2 in each hundred shooters.
    const auto prospects = prospects_of("missile value=3 size=100");
    ASSERT_EQ(prospects.size(), 10U);
    EXPECT_NEAR(figure(prospects, 1, "mean"), 1.5, 1e-12);
    EXPECT_NEAR(figure(prospects, 1, "deviation"), 0.5, 1e-12);
    EXPECT_EQ(figure(prospects, 1, "nothing"), 0);

    // Two give -1 to 9. Of 36 rolls 3 kill none, 12 kill one, 15 kill two and 6 kill four.
    const double mean = 66.0 / 36;
    EXPECT_NEAR(figure(prospects, 2, "mean"), mean, 1e-12);
    EXPECT_NEAR(figure(prospects, 2, "deviation"), std::sqrt(168.0 / 36 - mean * mean), 1e-12);
    EXPECT_NEAR(figure(prospects, 2, "nothing"), 3.0 / 36, 1e-12);
    EXPECT_EQ(figure(prospects, 2, "low"), 0);
    EXPECT_EQ(figure(prospects, 2, "median"), 2);
    EXPECT_EQ(figure(prospects, 2, "high"), 4);
}

TEST(Advice, IsForTheRiskThatIsLeftOut) {
    // One die each: the attacker is higher in 15 rolls of 36, and a tie is the defender's.
    EXPECT_NEAR(figure(prospects_of("contest defender.risk=1"), 1, "mean"), 15.0 / 36, 1e-12);
    EXPECT_NEAR(figure(prospects_of("contest attacker.risk=1"), 1, "mean"), 21.0 / 36, 1e-12);
    EXPECT_EQ(prospects_of("rally basic=6 RISK=2"), prospects_of("rally basic=6"));
}

TEST(Advice, IsRefusedWhereThereIsNothingToChooseOrTooMuch) {
    EXPECT_TRUE(is_refused("advise successors initiative", {"nothing to choose"}));
    EXPECT_TRUE(is_refused("advise age-of-magic contest", {"defender.risk"}));
}

TEST(Advice, ComesUnaskedBeforeAPersonsRollAndStopsAtHisCap) {
    // Skipios has a basic value of 16 against the spearmen, and so at most four dice.
    const std::string out =
        run_line("play alexander-v-darius --players human,human", "shoot A5 D3\ndone\ndone\n").out;
    const std::string advice = out.substr(out.find("How many dice does Skipios risk, up to 4?"));
    EXPECT_THAT(advice, testing::ContainsRegex("risk +mean +deviation"));
    EXPECT_THAT(advice, testing::ContainsRegex("\n +4 +[0-9]"));
    EXPECT_THAT(advice, testing::Not(testing::ContainsRegex("\n +5 +[0-9]")));
    EXPECT_THAT(advice, HasSubstr("Type risk A5 N"));
}

}  // namespace
}  // namespace astragal::test
