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

TEST(MagicMelee, AM26_AHouseRuleSetsWhatWinningIsWorth) {
    ScriptedBattle game({.reds = {{.melee = 22}}, .keys = "house.melee.winning-steps = 0"});
    ASSERT_TRUE(game.turn({"charge R1 B1"}).unit("R1").has_won);
    EXPECT_EQ(game.turn().blow("R1"), 1);
}

TEST(MagicMelee, AM5_AChargerLeavesItsGroundBehindAndItsForecastSaysSo) {
    ScriptedBattle game(Lineup{{{.more = "position = 'advantage'"}}});
    const auto forecasts = game.game().forecast(red, game.game().parse("charge R1 B1"));
    EXPECT_THAT(forecasts.front().call.arguments, Not(testing::Contains("position=advantage")));
    EXPECT_THAT(forecasts.front().title,
                testing::ContainsRegex(", risking [0-9]+ di[ce]+, if the target stands$"));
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

/// Three units that would each kill 120 men fall on one of 200, which kills 20 of each.
ScriptedBattle overwhelmed() {
    const Troop each{.melee = 31};
    ScriptedBattle game(Lineup{{each, each, each}, {{.men = 200, .melee = 40}}});
    game.reveal({"charge R1 B1", "charge R2 B1", "charge R3 B1"}).until(Phase::melee);
    return game;
}

TEST(MagicMelee, AM10_TheLossesOfSeveralBlowsAddUpToWhatTheTargetHad) {
    EXPECT_THAT(overwhelmed().finish().told(),
                testing::ContainsRegex("B1 .Men. loses 120\\..*"
                                       "B1 .Men. loses 80, which is all that it has left.*"
                                       "B1 .Men. loses 0, having no men left.*"
                                       "B1 .Men. is down by 200, and is wiped out"));
}

TEST(MagicMelee, AM10_TheOddsOfALaterBlowKnowWhatIsLeft) {
    ScriptedBattle game = overwhelmed();
    game.risks("R1", "3").risks("B1", "3");
    EXPECT_THAT(game.game().forecast(red, game.game().parse("risk R2 1")).front().call.arguments,
                testing::Contains("target.size=80"));
}

TEST(MagicMelee, AM13_AM26_TheLastToRollWinsAsTheFirstDoes) {
    ScriptedBattle game = overwhelmed();
    game.finish();
    for (const char* name : {"R1", "R2", "R3"}) {
        EXPECT_EQ(game.unit(name).men, 980) << "31% of a third of 200";
        EXPECT_TRUE(game.unit(name).has_won) << name;
    }
}

}  // namespace
}  // namespace astragal::age_of_magic
