#include "rules/marnon/model/plan.hpp"
#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

/// A wagon and six idle men, at the south edge of a wood.
Lineup by_the_wood() {
    return {.outside = {men(2, 50.5, 16), men(6, 55, 16)},
            .train = {"buy cask 2", "crew B1 E1"},
            .terrain = area("woods", 40, 16, 60, 30)};
}

/// At turn 2, with oil burning over the 5" square from 48, 18 to 53, 23.
ScriptedSiege wood_alight(const Lineup& lineup) {
    auto game = ScriptedSiege::begun(lineup);
    game.order("burn B1 50.5 20.5").turns(1);
    return game;
}

std::size_t square_inches_alight(const ScriptedSiege& game) {
    return game.siege().open().flames.size();
}

TEST(MarnonFire, MA6_ACaskCoversTwentyFiveSquareInchesAndOnBareGroundBurnsOutInATurn) {
    Lineup lineup = by_the_wood();
    lineup.terrain.clear();
    auto game = wood_alight(lineup);
    EXPECT_EQ(square_inches_alight(game), 25U);
    EXPECT_EQ(game.state("E1"), "1 cask; crewed by B1");
    EXPECT_EQ(square_inches_alight(game.turns(1)), 0U);
}

TEST(MarnonFire, MA6_OilLightsTheFuelThatItTouches) {
    Lineup lineup = by_the_wood();
    lineup.terrain = area("building", 48, 23, 53, 26);
    EXPECT_EQ(square_inches_alight(wood_alight(lineup).turns(1)), 5U);
}

TEST(MarnonFire, MA5_ItSpreadsAnInchEveryWayThroughFuel) {
    auto game = wood_alight(by_the_wood());
    EXPECT_EQ(square_inches_alight(game.turns(1)), 25U + 4 * 5);
    EXPECT_TRUE(is_burning(game.siege(), {47.5, 20.5}));
    EXPECT_FALSE(is_burning(game.siege(), {46.5, 20.5}));
}

TEST(MarnonFire, MA33_StrongWindsDoubleTheSpread) {
    Lineup lineup = by_the_wood();
    lineup.calendar = "month = 1";
    lineup.weather = "6 6";
    // Two inches on each side, and one at each corner.
    EXPECT_EQ(square_inches_alight(wood_alight(lineup).turns(1)), 25U + 4 * 10 + 4);
}

TEST(MarnonFire, MA5_MA33_AsAnOptionItSpreadsOnlyAwayFromTheSeasonsWind) {
    const auto ways_in = [](int month, const char* fine) {
        Lineup lineup = by_the_wood();
        lineup.calendar = fmt::format("month = {}", month);
        lineup.weather = fine;
        lineup.house = "[fire]\ndownwind = true";
        auto game = wood_alight(lineup);
        game.turns(1);
        std::string ways;
        for (const auto& [way, place] :
             {std::pair{'N', Vec{50.5, 23.5}}, std::pair{'E', Vec{53.5, 20.5}},
              std::pair{'S', Vec{50.5, 17.5}}, std::pair{'W', Vec{47.5, 20.5}}}) {
            if (is_burning(game.siege(), place)) ways += way;
        }
        return ways;
    };
    EXPECT_EQ(ways_in(1, "4 5"), "S");
    EXPECT_EQ(ways_in(4, "1 1"), "E");
    EXPECT_EQ(ways_in(7, "1 1"), "N");
    EXPECT_EQ(ways_in(10, "1 1"), "NW");
}

TEST(MarnonFire, MA41_EachSquareInchBurnsForThreeTurnsHoweverItWasLit) {
    auto game = wood_alight(by_the_wood());
    const Vec oiled{50.5, 22.5};
    const Vec caught{50.5, 23.5};
    EXPECT_TRUE(is_burning(game.turns(2).siege(), oiled));
    EXPECT_FALSE(is_burning(game.turns(1).siege(), oiled));
    EXPECT_TRUE(is_burning(game.siege(), caught));
    EXPECT_FALSE(is_burning(game.turns(1).siege(), caught));
    EXPECT_FALSE(is_burning(game.siege(), oiled));
}

TEST(MarnonFire, MA8_EachManPutsOutASquareInchButNotWhileTheOilBurns) {
    auto game = wood_alight(by_the_wood());
    EXPECT_EQ(game.order("douse B2").turns(1).citing(8), 0);
    EXPECT_THAT(game.turns(1).told(), HasSubstr("B2 (Men) puts out 6 square inches"));
}

TEST(MarnonFire, MA8_WaterSavesAGate) {
    auto game = ScriptedSiege::begun({.outside = {men(2, 30.5, 35)},
                                      .inside = {men(2, 31, 45)},
                                      .train = {"buy cask 1", "crew B1 E1"}});
    game.order("burn B1 30.5 39.5").turns(1).defend("douse G1").turns(2);
    EXPECT_EQ(square_inches_alight(game), 0U);
    EXPECT_EQ(game.turns(3).open_spots("gate"), "");
}

TEST(MarnonFire, MA8_FreshOilOnAFireCannotBePutOut) {
    auto game = wood_alight(by_the_wood());
    game.order("burn B1 50.5 20.5").turns(1);
    EXPECT_EQ(std::ranges::count(game.siege().open().flames, true, &Flame::is_oil), 25);
}

TEST(MarnonFire, MA8_DousingNeedsWaterAndAFire) {
    Lineup lineup = by_the_wood();
    EXPECT_EQ(ScriptedSiege::begun(lineup).refused_by("douse B2"), "MA-8");
    lineup.outside_keys = "water = false";
    EXPECT_EQ(wood_alight(lineup).refused_by("douse B2"), "MA-8");
}

TEST(MarnonFire, MA7_MA41_OilThrownOverTheWallKillsEveryFigureInItAndBurnsAnEngine) {
    auto game =
        ScriptedSiege::begun({.outside = {men(4, 25, 39, full_armour), men(8, 29, 39, half_armour)},
                              .inside = {men(2, 25, 42)},
                              .train = {"buy ballista 1", "crew B1 E1"},
                              .stores = {"buy cask 1", "crew G1 E2"}});
    // It covers x = 23 to 28, and so one file of B2.
    game.defend("burn G1 25.5 37.5").turns(1);
    EXPECT_EQ(game.state("B1"), "0/4; dead");
    EXPECT_EQ(game.state("B2"), "6/8");
    EXPECT_EQ(game.state("E1"), "wrecked");
}

TEST(MarnonFire, MA41_AGateThatHasBurntIsABreachAndStoneTakesNoHarm) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(2, 30.5, 35)}, .train = {"buy cask 1", "crew B1 E1"}});
    EXPECT_EQ(game.refused_by("burn B1 25 41"), "MA-41");
    EXPECT_EQ(game.order("burn B1 30.5 39.5").turns(3).open_spots("gate"), "");
    EXPECT_EQ(game.turns(1).open_spots("gate"), "1");
    EXPECT_EQ(game.depth("front", 1), 0);
}

TEST(MarnonFire, MA25_MA41_OilIsThrownByDayFromAWagonThatHasNotMoved) {
    auto game = ScriptedSiege::begun(by_the_wood());
    EXPECT_EQ(square_inches_alight(game.order("burn B1 50.5 23.5").turns(1)), 0U);
    EXPECT_EQ(square_inches_alight(game.turns(1)), 25U);

    auto by_night = ScriptedSiege::begun(by_the_wood());
    EXPECT_EQ(square_inches_alight(by_night.turns(8).order("burn B1 50.5 20.5").dawn()), 0U);
    EXPECT_EQ(square_inches_alight(by_night.turns(1)), 25U);
}

TEST(MarnonFire, MA21_OnlyAWagonWithACaskInItThrowsOil) {
    auto game = wood_alight(by_the_wood());
    EXPECT_EQ(game.refused_by("burn B2 55 20"), "MA-21");
    EXPECT_EQ(game.order("burn B1 50.5 20.5").turns(1).refused_by("burn B1 50.5 20.5"), "MA-21");
}

TEST(MarnonFire, MA34_RainPutsOutEveryFireAndLetsNoneBeLit) {
    auto game = ScriptedSiege::begun(by_the_wood());
    EXPECT_GT(square_inches_alight(game.turns(7).order("burn B1 50.5 20.5").dawn("4 5")), 0U);
    EXPECT_EQ(square_inches_alight(game.turns(1)), 0U);
    EXPECT_EQ(game.refused_by("burn B1 50.5 20.5"), "MA-34");
}

}  // namespace
}  // namespace astragal::marnon
