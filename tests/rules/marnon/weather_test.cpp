#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

// The dice for each, in October and in winter.
constexpr auto october_rain = "3 3";
constexpr auto winter_snow = "1 1";
constexpr auto winter_fine = "4 5";
constexpr auto winter_wind = "6 6";

/// At dawn on the third day of rain, with a river from y = 20 to 24 and a road along x = 50.
ScriptedSiege in_the_wet(std::vector<std::string> units, std::vector<std::string> defenders = {}) {
    auto game = ScriptedSiege::begun(
        {.outside = std::move(units),
         .inside = std::move(defenders),
         .calendar = "month = 10",
         .weather = october_rain,
         .terrain = "roads = [{ route = [[50, 0], [50, 40]] }]\n" + area("water", 0, 20, 60, 24)});
    game.dawn(october_rain).dawn(october_rain);
    return game;
}

TEST(MarnonWeather, MA32_ItIsRolledAtEachDawnForThatDaysMonth) {
    auto game = ScriptedSiege::begun({.calendar = "month = 9\nday = 30", .weather = "3 4"});
    EXPECT_EQ(game.turns(11).clock().weather, Weather::fine);
    EXPECT_EQ(game.dawn("3 4").clock().weather, Weather::rain);
    EXPECT_EQ(game.dice_of("The"), "2 added, 2 added");
}

TEST(MarnonWeather, MA33_StrongWindsStopAllMissiles) {
    auto game = ScriptedSiege::begun({.outside = {men(4, 25, 20)},
                                      .inside = {men_on(8, "front", archers)},
                                      .train = {"buy catapult 1", "crew B1 E1"},
                                      .calendar = "month = 1",
                                      .weather = winter_wind});
    EXPECT_EQ(game.turns(1).dice_of("B1"), "");
    EXPECT_EQ(game.citing(33), 1);
    EXPECT_EQ(game.dawn(winter_fine).turns(1).dice_of("B1"), "1 for 3+");
}

TEST(MarnonWeather, MA33_StrongWindsStopMovementOnlyInTheDesert) {
    const auto march = [](const std::string& region) {
        auto game = ScriptedSiege::begun({.outside = {men(8, 25, 10)},
                                          .calendar = "month = 1\nregion = '" + region + "'",
                                          .weather = winter_wind});
        return game.order("move B1 25 35").turns(1).where("B1");
    };
    EXPECT_EQ(march("lowland"), "25.0, 19.0 facing 0");
    EXPECT_EQ(march("desert"), "25.0, 10.0 facing 0");
}

TEST(MarnonWeather, MA34_MA35_RainAndSnowSilenceCannonButNotBows) {
    for (const auto& [month, dice, rule] :
         {std::tuple{"month = 10", october_rain, 34}, std::tuple{"month = 1", winter_snow, 35}}) {
        auto game = ScriptedSiege::begun({.outside = {men(3, 25, 20), men(4, 36, 30, archers)},
                                          .inside = {men_on(4, "bare")},
                                          .train = {"buy cannon 1", "crew B1 E1"},
                                          .calendar = month,
                                          .weather = dice});
        EXPECT_EQ(game.order("batter B1 front 3").turns(1).depth("front", 3), 0);
        EXPECT_EQ(game.dice_of("B2"), "4 for 4+");
        EXPECT_EQ(game.citing(rule), 1);
    }
}

TEST(MarnonWeather, MA34_AfterThreeDaysOfRainMudHalvesAMarchOffTheRoad) {
    auto game = in_the_wet({men(8, 25, 3), men(8, 35, 3), men(8, 50, 3)});
    EXPECT_EQ(game.order("move B1 25 18").turns(1).where("B1"), "25.0, 12.0 facing 0");
    game.dawn().order("move B2 35 18").order("move B3 50 18").turns(1);
    EXPECT_EQ(game.where("B2"), "35.0, 7.5 facing 0");
    EXPECT_EQ(game.where("B3"), "50.0, 12.0 facing 0");
}

TEST(MarnonWeather, MA34_AFloodedRiverCannotBeCrossedEvenByTheRoadUntilADryDayHasPassed) {
    auto game = in_the_wet({men(8, 50, 19)});
    EXPECT_EQ(game.dawn().order("move B1 50 28").turns(1).where("B1"), "50.0, 19.0 facing 0");
    EXPECT_THAT(game.told(besiegers), HasSubstr("cannot ford a river in flood (MA-34)"));
    EXPECT_EQ(game.dawn().order("move B1 50 28").turns(1).where("B1"), "50.0, 28.0 facing 0");
}

TEST(MarnonWeather, MA34_MenWhomTheFloodFindsInAFordCanWadeOut) {
    auto game = in_the_wet({men(8, 25, 23)});
    EXPECT_EQ(game.dawn().order("move B1 25 27").turns(1).where("B1"), "25.0, 27.0 facing 0");
}

TEST(MarnonWeather, MA34_MudDoesNotSlowMenOnSteps) {
    auto game = in_the_wet({}, {men(8, 25, 42)});
    EXPECT_EQ(game.dawn().defend("man G1 front").turns(1).state("G1"), "8/8; on W1");
}

TEST(MarnonWeather, MA34_ADryDayStartsTheCountAgain) {
    auto game = ScriptedSiege::begun({.calendar = "month = 10", .weather = october_rain});
    game.dawn(october_rain).dawn().dawn(october_rain).dawn(october_rain).dawn(october_rain);
    EXPECT_FALSE(game.siege().is_flooded());
    EXPECT_TRUE(game.dawn().siege().is_flooded());
}

TEST(MarnonWeather, MA35_SnowHalvesMarchingAndClimbingAndInMountainsStopsThem) {
    const auto after_a_turn = [](const std::string& region) {
        auto game = ScriptedSiege::begun({.outside = {men(8, 25, 10), men(4, 25, 40)},
                                          .train = {"buy rope 1", "take B2 rope"},
                                          .calendar = "month = 1\nregion = '" + region + "'",
                                          .weather = winter_snow});
        game.order("move B1 25 35").order("storm B2 front").turns(1);
        return game.where("B1") + "; " + game.unit("B2").climbed.text();
    };
    EXPECT_EQ(after_a_turn("lowland"), "25.0, 14.5 facing 0; 1\"");
    EXPECT_EQ(after_a_turn("mountains"), "25.0, 10.0 facing 0; 0\"");
}

TEST(MarnonWeather, MA35_ThreeDaysOfSnowFreezeAMoatUntilItRains) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 25, 29)},
         .train = {"buy ram 1", "crew B1 E1"},
         .calendar = "month = 2\nday = 25",
         .weather = winter_snow,
         .works = "{ name = 'Moat', part = 'moat', from = [60, 31], to = [0, 31] }"});
    game.dawn(winter_snow).dawn(winter_snow);
    EXPECT_EQ(game.order("move B1 25 37").turns(2).where("B1"), "25.0, 29.0 facing 0");
    game.dawn(winter_fine);
    EXPECT_EQ(game.order("move B1 25 37").turns(2).where("B1"), "25.0, 37.0 facing 0");
    // March: a fine day, and then a wet one.
    EXPECT_TRUE(game.dawn("1 1").clock().is_frozen);
    EXPECT_FALSE(game.dawn("3 3").clock().is_frozen);
}

}  // namespace
}  // namespace astragal::marnon
