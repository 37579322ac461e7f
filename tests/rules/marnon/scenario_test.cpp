#include "rules/marnon/scripted_siege.hpp"
#include "support/duel.hpp"
#include "support/refusal.hpp"

namespace astragal::marnon {
namespace {

class MarnonScenario : public testing::Test {
protected:
    /// The shipped castle, with one change.
    [[nodiscard]] std::string with(const std::string& old, const std::string& changed) const {
        return scratch.write("mine.toml", test::replaced(castle, old, changed));
    }

    test::Scratch scratch;
    std::string castle = test::run_line("scenarios marnon-castle").out;
};

TEST_F(MarnonScenario, AWallThatIsDrawnBackwardIsRefused) {
    EXPECT_TRUE(test::is_refused(
        "check " + with("from = [45, 61], to = [45, 45]", "from = [45, 45], to = [45, 61]"),
        {"mine.toml, line", "East wall faces into the castle", "swap"}));
}

TEST_F(MarnonScenario, TheZonesMustAgreeWithTheWalls) {
    EXPECT_TRUE(test::is_refused("check " + with("[44, 62], [26, 62]", "[44, 59], [26, 59]"),
                                 {"inner face of North wall"}));
    EXPECT_TRUE(test::is_refused("check " + with("[77, 72], [77, 11], [0, 11]", "[0, 72]"),
                                 {"takes in the castle"}));
}

TEST_F(MarnonScenario, HouseRulesThatCouldNeverApplyAreRefused) {
    const auto house = [&](const std::string& text) {
        return "check " + scratch.write("house.toml", "rules = 'marnon'\n" + text);
    };
    EXPECT_TRUE(
        test::is_refused(house("weapons.catapult.least = 40"), {"line 2", "beyond its `reach`"}));
    const std::string fine = "lowland = 'fine', mountains = 'fine', desert = 'fine' }";
    EXPECT_TRUE(test::is_refused(
        house(
            "[[weather.seasons]]\nmonths = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]\n" +
            fmt::format("rows = [{{ least = 5, {0}, {{ least = 9, {0}, {{ least = 2, {0}]", fine)),
        {"must fall"}));
}

TEST_F(MarnonScenario, TheDrillBattersAndMinesAFortThatHasOnlyPalisades) {
    std::string fort = castle;
    for (const std::string part : {"battlemented-wall\"", "stone-wall\""}) {
        while (fort.find(part) != std::string::npos)
            fort = test::replaced(fort, part, "palisade\", thickness = 2");
    }
    fort = test::replaced(fort, "on = \"South wall, west\"", "at = [30, 56]");
    fort = test::replaced(fort, "on = \"South wall, east\"", "at = [38, 58]");
    const auto summary =
        test::json_of("simulate --tally --games 20 --seed 1 " + scratch.write("fort.toml", fort));
    for (const char* rule : {"MA-10", "MA-11", "MA-13"})
        EXPECT_NE(summary.at("rules").at(rule), 0) << rule;
}

TEST(MarnonMarching, MA38_AUnitTooSlowToClearItsFriendsFilesThroughThem) {
    // With a cannon the knights move 4", and two units of friends stand side by side before them.
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 25, 10, full_armour), men(16, 23, 17), men(16, 27, 17)},
         .train = {"buy cannon 1", "crew B1 E1"}});
    game.order("move B1 25 30").turns(6);
    EXPECT_EQ(game.unit("B1").stance.at.y, 30_in);
}

}  // namespace
}  // namespace astragal::marnon
