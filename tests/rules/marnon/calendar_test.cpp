#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

ScriptedSiege& both_wait(ScriptedSiege& game) {
    const int turn = game.clock().turn;
    while (game.clock().turn == turn && game.clock().phase != Phase::over) game.order("wait");
    return game;
}

TEST(MarnonCalendar, MA3_ADayHasEightTurnsOfLightAndFourOfDark) {
    auto game = ScriptedSiege::begun({});
    EXPECT_EQ(game.turns(7).clock().phase, Phase::day);
    EXPECT_EQ(game.turns(1).clock().phase, Phase::night);
    EXPECT_EQ(game.turns(3).clock().phase, Phase::night);
    EXPECT_EQ(game.turns(1).clock().phase, Phase::day);
    EXPECT_EQ(game.siege().day(), 2);
}

TEST(MarnonCalendar, MA37_MA43_TenQuietDaysTakeTenWaitsAndTheCastleHolds) {
    auto game = ScriptedSiege::begun({});
    for (int day = 1; day <= 10; ++day) {
        ASSERT_EQ(game.clock().turn, 12 * day - 11);
        both_wait(game);
    }
    EXPECT_EQ(game.clock().turn, 120);
    EXPECT_EQ(game.clock().winner, garrison);
}

TEST(MarnonCalendar, MA37_AnOrderStandsUntilItIsDoneAndThenOnlyItsSideIsAsked) {
    auto game = ScriptedSiege::begun({.outside = {men(5, 25, 20)}});
    both_wait(game.order("build B1 catapult"));
    EXPECT_EQ(game.clock().turn, 6);
    EXPECT_EQ(game.clock().acting, besiegers);
    EXPECT_EQ(game.order("done").clock().turn, 7);
}

TEST(MarnonCalendar, MA37_OrdersAreSecretAndCanBeHalted) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 25, 10)}});
    EXPECT_EQ(game.refused_by("halt B1"), "MA-37");
    game.order("move B1 25 35");
    EXPECT_THAT(game.told(besiegers), HasSubstr("is to march"));
    EXPECT_THAT(game.told(garrison), Not(HasSubstr("is to march")));
    EXPECT_EQ(game.turns(1).order("halt B1").turns(1).where("B1"), "25.0, 19.0 facing 0");
}

TEST(MarnonCalendar, MA37_AWaitingSideIsRousedByAnEnemyWhoSetsOff) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 25, 10)}});
    game.defend("wait").order("move B1 55 10").order("wait");
    EXPECT_EQ(game.clock().turn, 3);
    EXPECT_EQ(game.clock().acting, garrison);
}

TEST(MarnonCalendar, MA37_AWaitingGarrisonIsRousedByTheFirstHitOnASpotButNotTheSecond) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(3, 25, 20)}, .train = {"buy cannon 1", "crew B1 E1"}});
    EXPECT_EQ(both_wait(game.order("batter B1 front 3")).clock().turn, 2);
    EXPECT_EQ(game.clock().acting, garrison);
    EXPECT_EQ(both_wait(game).clock().turn, 9);
    EXPECT_EQ(game.open_spots("front"), "3");
}

TEST(MarnonCalendar, MA17_TheGarrisonLosesAManADayFromTheSeventh) {
    auto game = ScriptedSiege::begun({});
    EXPECT_EQ(game.turns(71).state("G1"), "16/16");
    EXPECT_EQ(game.dawn().state("G1"), "15/16");
    EXPECT_EQ(game.dawn().state("G1"), "14/16");
    EXPECT_EQ(game.state("B1"), "49/49");
}

TEST(MarnonEnding, MA18_AMessengerWhoGetsAwayBringsTheReliefAfterItsDelay) {
    auto game = ScriptedSiege::begun(
        {.inside = {men(1, 31, 43, horse)}, .inside_keys = "relief = { days = 2, dice = 1 }"});
    game.rolls("G1", "3").defend("escape G1").turns(4);
    EXPECT_EQ(game.state("G1"), "1/1; escaped");
    EXPECT_EQ(game.hand_over().refused_by("escape G2"), "MA-18");
    // Five days after the first.
    EXPECT_EQ(game.turns(120).clock().turn, 61);
    EXPECT_EQ(game.clock().winner, garrison);
}

TEST(MarnonEnding, MA18_NobodyEscapesWhereThereIsNoHelp) {
    EXPECT_EQ(ScriptedSiege::begun({}).hand_over().refused_by("escape G1"), "MA-18");
}

TEST(MarnonEnding, MA18_MA43_TheCommanderIsTakenInMeleeButNotByArrows) {
    const Lineup lineup{.outside = {men(1, 31, 35, "commander = true, armour = 'half'")},
                        .inside = {men(1, 31, 43), men_on(1, "front", archers)}};
    auto taken = ScriptedSiege::begun(lineup);
    EXPECT_EQ(taken.rolls("G1", "5").defend("attack G1 B1").turns(1).clock().winner, garrison);
    auto shot = ScriptedSiege::begun(lineup);
    EXPECT_EQ(shot.rolls("G2", "5").turns(1).state("B1"), "0/1; dead");
    EXPECT_EQ(shot.clock().phase, Phase::day);
}

TEST(MarnonEnding, MA18_NothingMoreHappensOnceTheCommanderIsTakenOnALadder) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(1, 25, 40, "commander = true"), men(2, 50, 20)},
         .inside = {men_on(1, "front")},
         .train = {"buy ladder 1", "buy cask 1", "take B1 ladder", "crew B2 E1"}});
    // What is dropped misses, and the ladder stays up.
    game.rolls("G1", "1").rolls("G1", "1").rolls("G1", "4");
    game.order("storm B1 front").order("burn B2 50 24").turns(1);
    EXPECT_THAT(game.told(), testing::EndsWith("is taken, and the siege is at an end.\n"));
}

TEST(MarnonEnding, MA43_TheBesiegersAreDrivenOffAtHalf) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 25, 30, archers)},
                                      .inside = {men_on(3, "front", archers)},
                                      .has_reserves = false});
    EXPECT_EQ(game.rolls("G1", "4 4 4").turns(1).clock().phase, Phase::day);
    EXPECT_EQ(game.rolls("G1", "4 1 1").turns(1).clock().winner, garrison);
}

TEST(MarnonEnding, MA36_MA43_TheGarrisonSurrendersAtFourInFive) {
    auto game = ScriptedSiege::begun({.outside = {men(3, 36, 30, archers)},
                                      .inside = {men_on(5, "bare")},
                                      .has_reserves = false});
    EXPECT_EQ(game.rolls("B1", "4 4 4").turns(1).clock().phase, Phase::day);
    EXPECT_EQ(game.rolls("B1", "4 1 1").turns(1).clock().winner, besiegers);
}

}  // namespace
}  // namespace astragal::marnon
