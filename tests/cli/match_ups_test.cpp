#include <boost/json/array.hpp>
#include <boost/json/value.hpp>

#include "base/text.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

// Warband against legionaries, as icepool solves it in whole-number fractions.
constexpr double warband_wins = 0.35259977565228673;
constexpr double legion_wins = 0.5014233046164959;

const std::string armies = R"toml(rules = "hail-caesar"
title = "Duel"
[table]
width = 36
depth = 24
[[sides]]
name = "Britons"
edge = "south"
divisions = [{ name = "Iceni" }]
units = [{ name = "=SUM(A1,\"x\")", troop = "warband", division = "Iceni", at = [12, 6] }]
[[sides]]
name = "Romans"
edge = "north"
divisions = [{ name = "Legion" }]
units = [
    { name = "Ninth", troop = "heavy-infantry", rules = ["pilum"], division = "Legion", at = [12, 18] },
    { name = "Baggage", troop = "archers", clash = 0, sustained = 0, division = "Legion", at = [24, 18] },
]
)toml";

class MatchUpsCommand : public testing::Test {
protected:
    Scratch scratch;
    std::string line = "matchups " + scratch.write("armies.toml", armies);
};

TEST_F(MatchUpsCommand, SetsEveryTroopTypeAgainstEveryOther) {
    const auto cells = json_of("matchups hail-caesar").at("matchups").as_array();
    ASSERT_EQ(cells.size(), 27U * 27U);
    // The warband is the fifth type, and the legionaries are the second.
    const auto& cell = cells[4 * 27 + 1];
    EXPECT_EQ(cell.at("attacker"), "warband");
    EXPECT_EQ(cell.at("defender"), "legionaries");
    EXPECT_NEAR(cell.at("attacker_wins").as_double(), warband_wins, 1e-9);
    EXPECT_NEAR(cell.at("defender_wins").as_double(), legion_wins, 1e-9);
    EXPECT_NEAR(cell.at("neither").as_double(), 1 - warband_wins - legion_wins, 1e-9);
}

TEST_F(MatchUpsCommand, TakesEachArmysUnitsWithTheirOwnValuesBothWaysRound) {
    const auto cells = json_of(line).at("matchups").as_array();
    ASSERT_EQ(cells.size(), 4U);
    // In a fight, heavy infantry with pila are legionaries.
    EXPECT_EQ(cells[0].at("defender"), "R1 (Ninth)");
    EXPECT_NEAR(cells[0].at("attacker_wins").as_double(), warband_wins, 1e-9);
    // A unit with no dice breaks nobody.
    EXPECT_EQ(cells[1].at("defender_wins").as_double(), 0);
    EXPECT_EQ(cells[3].at("attacker"), "R2 (Baggage)");
    EXPECT_EQ(cells[3].at("attacker_wins").as_double(), 0);
}

TEST_F(MatchUpsCommand, DrawsAHeatMapThatNeedsNoColour) {
    const std::string out = run_line(line).out;
    EXPECT_TRUE(mentions(out, {"Britons charging Romans", "Romans charging Britons", " 35▒",
                               "  0\n", "Defenders: 1 R1 (Ninth), 2 R2 (Baggage)"}));
    EXPECT_EQ(out.find('\x1b'), std::string::npos);
}

TEST_F(MatchUpsCommand, QuotesNamesInCsvAndStartsNoFieldWithAFormula) {
    const std::string out = run_line(line + " --csv").out;
    const auto rows = split(out, "\n");
    ASSERT_EQ(rows.size(), 5U);
    EXPECT_EQ(rows[0], "attacker,defender,attacker_wins,defender_wins,neither");
    EXPECT_EQ(rows[1],
              R"csv("B1 (=SUM(A1,""x""))","R1 (Ninth)",0.352599776,0.501423305,0.145976920)csv");
}

TEST_F(MatchUpsCommand, GivesTheSameOnAnyNumberOfThreads) {
    const std::string street = "matchups watling-street --json --threads ";
    const Ran alone = run_line(street + "1");
    EXPECT_EQ(alone.code, 0);
    EXPECT_EQ(run_line(street + "5").out, alone.out);
}

TEST_F(MatchUpsCommand, FollowsHouseRules) {
    const std::string house = scratch.write("house.toml",
                                            "troops.warband.clash = 0\n"
                                            "troops.warband.sustained = 0\n");
    EXPECT_EQ(json_of(line + " --house " + house).at("matchups").at(0).at("attacker_wins"), 0.0);
}

TEST_F(MatchUpsCommand, RefusesRulesWithNoFightToTheFinishAndTwoFormats) {
    EXPECT_TRUE(is_refused("matchups marnon", {"marnon", "no fight to the finish"}));
    EXPECT_TRUE(is_refused("matchups marnon-castle", {"marnon", "no fight to the finish"}));
    EXPECT_TRUE(is_refused(line + " --csv --json", {"--csv", "--json"}));
}

}  // namespace
}  // namespace astragal::test
