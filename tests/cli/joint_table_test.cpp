#include "cli/joint_table.hpp"

#include <sstream>

#include <boost/json/array.hpp>
#include <boost/json/value.hpp>

#include "base/text.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

const std::string duel_together =
    "odds hail-caesar fight attacker=warband defender=legionaries --together ";

std::string printed_joint(const JointTable& table) {
    std::ostringstream text;
    print_joint_table({&text}, table);
    return text.str();
}

TEST(JointTable, HasTotalsAndShowsNothingUncertainAsSure) {
    const JointChances chances{{{0, 0}, 0.25}, {{0, 1}, 0.7499}, {{1, 1}, 0.0001}};
    EXPECT_EQ(printed_joint({{"kills"}, {"passed", ValueKind::flag}, chances}),
              "kills (down) with passed (across)\n"
              "         false   true   total\n"
              "  0      25.0%  75.0%  >99.9%\n"
              "  1          -  <0.1%   <0.1%\n"
              "  total  25.0%  75.0%  100.0%\n"
              "A dash is a pair that cannot happen.\n");
}

TEST(JointTable, OfASampleClaimsNoMoreThanItsRollsShow) {
    // Wilson's interval for 10 in 10 begins at 10 / (10 + 1.96²).
    EXPECT_TRUE(mentions(printed_joint({{"a"}, {"b"}, {{{0, 0}, 1.0}}, 10}), {"  0      >72.2%"}));
}

TEST(JointTable, FitsEightyColumnsByTurningOrInParts) {
    const auto fitted = [](const std::string& line) {
        const Ran ran = run_line(line);
        EXPECT_EQ(ran.code, 0) << ran.err;
        for (const std::string_view row : split(ran.out, "\n")) EXPECT_LE(row.size(), 80U) << row;
        return ran.out;
    };
    EXPECT_TRUE(mentions(fitted(duel_together + "winner,rounds"),
                         {"rounds (down) with winner (across)", "\n  13+ "}));
    JointChances square;
    for (int value = 0; value < 20; ++value) square[{value, value}] = 0.05;
    const std::string parts = printed_joint({{"a"}, {"b"}, square});
    for (const std::string_view row : split(parts, "\n")) EXPECT_LE(row.size(), 80U) << row;
    EXPECT_TRUE(mentions(parts, {"\n\n", "  19  ", "100.0%"}));
}

TEST(OddsTogether, AreNotTheProductOfTheTwo) {
    const auto answer = json_of(duel_together + "ending,defender.test");
    EXPECT_EQ(answer.at("together"), (boost::json::array{"ending", "defender.test"}));
    // A defender that breaks has failed its test, so the whole of that ending is in one cell.
    const auto& broken = answer.at("joint").at("defender-breaks").as_object();
    EXPECT_EQ(broken.size(), 1U);
    EXPECT_NEAR(broken.at("break").as_double(), 0.35259977565228673, 1e-9);
    EXPECT_EQ(answer.at("odds").at("ending").at("defender-breaks"), broken.at("break"));
}

TEST(OddsTogether, CanBeSampled) {
    const std::string line = duel_together + "ending,defender.test --sample 4000 --seed 3";
    const auto answer = json_of(line);
    EXPECT_EQ(answer.at("sample"), 4000);
    EXPECT_NEAR(answer.at("joint").at("defender-breaks").at("break").as_double(), 0.3526, 0.03);
    const auto& range = answer.at("joint_intervals").at("defender-breaks").at("break");
    EXPECT_NEAR(range.at(1).as_double() - range.at(0).as_double(), 0.03, 0.002);
    EXPECT_TRUE(mentions(run_line(line).out, {"did not come up", "From 4000 rolls, with seed 3"}));
}

TEST(OddsTogether, NeedTwoDifferentOutcomes) {
    EXPECT_TRUE(
        is_refused(duel_together + "ending", {"--together", "two outcomes, not 1", "rounds"}));
    EXPECT_TRUE(is_refused(duel_together + "ending,rounds,winner", {"two outcomes, not 3"}));
    EXPECT_TRUE(is_refused(duel_together + "ending,Ending", {"ending is named twice"}));
    EXPECT_TRUE(is_refused(duel_together + "ending,ronds", {"'ronds'", "did you mean 'rounds'"}));
}

}  // namespace
}  // namespace astragal::test
