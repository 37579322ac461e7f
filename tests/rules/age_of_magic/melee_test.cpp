#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

TEST(MagicMelee, AM8_CavalryHaveTheirWeaponsBonusOnlyAsTheyCharge) {
    ScriptedBattle game(Lineup{{{.more = lancers}}, {{.defence = 30}}});
    EXPECT_EQ(game.turn({"charge R1 B1"}).blow("R1"), -11 + 1 + 6);
    EXPECT_EQ(game.turn().blow("R1"), -11);
    EXPECT_EQ(game.citing(8), 0);
}

TEST(MagicMelee, AM9_TheTargetsQualityCountsOnlyInCloseOrder) {
    const auto blow_at = [](const char* kind) {
        return ScriptedBattle(Lineup{{{.more = kind}}}).turn({"charge R1 B1"}).blow("B1");
    };
    EXPECT_EQ(blow_at("quality = 'elite'"), -3);
    EXPECT_EQ(blow_at("quality = 'elite', order = 'skirmish'"), 0);
}

TEST(MagicMelee, AM12_AResultBetweenTwoPointsOfTheTableLiesOnTheirLine) {
    ScriptedBattle game(Lineup{{{.melee = 36}}});
    EXPECT_EQ(game.turn({"charge R1 B1"}).unit("B1").men, 760) << "16 is half way from 12% to 36%";
}

TEST(MagicMelee, AM10_AM13_AUnitThatIsWipedOutStillStrikes) {
    ScriptedBattle game(Lineup{{{.melee = 73}}, {{.men = 100, .melee = 42}}});
    game.turn({"charge R1 B1"});
    EXPECT_EQ(game.unit("B1").men, 0);
    EXPECT_EQ(game.unit("R1").men, 964);
    EXPECT_EQ(game.melees(), "");
}

TEST(MagicMelee, AM5_AM26_TheWinnerHasTheAdvantageForOneTurn) {
    ScriptedBattle game(Lineup{{{.melee = 22}}});
    game.turn({"charge R1 B1"}).reveal().risks("R1", "1").risks("B1", "6");
    EXPECT_EQ(game.blow("R1"), 1 + 2);
    EXPECT_EQ(game.blow("B1"), -1);
    EXPECT_EQ(game.turn().blow("R1"), 1 - 1) << "both are now slightly tired";
    EXPECT_EQ(game.blow("B1"), -1 + 2 - 1);
}

TEST(MagicMelee, AM5_AChargerLeavesItsGroundBehindAndItsForecastSaysSo) {
    ScriptedBattle game(Lineup{{{.more = "position = 'advantage'"}}});
    const auto forecasts = game.game().forecast(red, game.game().parse("charge R1 B1"));
    EXPECT_THAT(forecasts.front().call.arguments, testing::Contains("position=normal"));
    EXPECT_EQ(game.turn({"charge R1 B1"}).blow("R1"), 0);
}

TEST(MagicMelee, AM19_AUnitDividesItsMenAmongItsEnemies) {
    ScriptedBattle game(Lineup{{{}, {}}, {{.melee = 32}}});
    game.turn({"charge R1 B1", "charge R2 B1"});
    EXPECT_EQ(game.unit("R1").men, 940);
    EXPECT_EQ(game.unit("R2").men, 940);
}

TEST(MagicMelee, AM19_AM26_AUnitThatDisengagesIsStruckOnceMoreAndFallsBack) {
    ScriptedBattle game({});
    game.turn({"charge R1 B1"}).reveal({"disengage R1"}).risks("B1", "6 6");
    EXPECT_EQ(game.blow("R1", "B"), std::nullopt);
    EXPECT_EQ(game.unit("R1").men, 970) << "a result of 5 is 3%";
    EXPECT_EQ(game.where("R1"), "Red centre");
    EXPECT_EQ(game.melees(), "");
}

}  // namespace
}  // namespace astragal::age_of_magic
