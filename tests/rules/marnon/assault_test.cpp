#include "rules/marnon/model/weather.hpp"
#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

/// Twelve men with three ladders, at the foot of a wall that eight hold.
ScriptedSiege escalade() {
    auto game = ScriptedSiege::begun({.outside = {men(12, 25, 40)},
                                      .inside = {men_on(8, "front")},
                                      .train = {"buy ladder 3", "take B1 ladder"}});
    game.order("storm B1 front");
    return game;
}

TEST(MarnonClimbing, MA4_LaddersAreClimbedAtHalfSpeed) {
    auto game =
        ScriptedSiege::begun({.outside = {men(4, 42, 40), men(4, 25, 40, full_armour)},
                              .train = {"buy ladder 2", "take B1 ladder 1", "take B2 ladder 1"}});
    game.order("storm B1 tower").order("storm B2 front").turns(1);
    EXPECT_EQ(game.unit("B1").climbed, 4.5_in);
    EXPECT_EQ(game.state("B2"), "4/4; on W1");
    EXPECT_EQ(game.turns(1).state("B1"), "4/4; on W4");
}

TEST(MarnonClimbing, MA4_StepsAreClimbedAtHalfSpeed) {
    auto game = ScriptedSiege::begun({.inside = {men(4, 39, 44)}});
    EXPECT_EQ(game.defend("man G1 tower").turns(1).unit("G1").climbed, 4.5_in);
    EXPECT_EQ(game.turns(1).state("G1"), "4/4; on W4");
}

TEST(MarnonClimbing, MA4_AHouseRuleSetsTheSpeedOfLaddersAndSteps) {
    auto game = ScriptedSiege::begun({.outside = {men(4, 42, 40)},
                                      .inside = {men(4, 25, 44)},
                                      .train = {"buy ladder 1", "take B1 ladder"},
                                      .house = "speed-percent.climbing = 25"});
    game.order("storm B1 tower").defend("man G1 front").turns(1);
    EXPECT_EQ(game.unit("B1").climbed, 2.25_in);
    EXPECT_EQ(game.unit("G1").climbed, 2.25_in);
}

TEST(MarnonClimbing, MA19_MA35_HouseRulesSetWhatALadderAndSnowLeaveOfAMove) {
    const auto game = ScriptedSiege::begun({.outside = {men(4, 25, 20, full_armour)},
                                            .train = {"buy ladder 1", "take B1 ladder"},
                                            .calendar = "month = 1",
                                            .house = "speed-percent = { laden = 75, snow = 20 }"});
    // Three quarters of 6", and a fifth of that.
    EXPECT_EQ(pace_of(game.siege(), game.id("B1")).far, 0.9_in);
}

TEST(MarnonEscalade, MA38_MA39_HouseRulesSetWhoFightsFromALadderAndTheHeightOfATower) {
    auto game = ScriptedSiege::begun({.outside = {men(12, 25, 40)},
                                      .inside = {men_on(8, "front")},
                                      .train = {"buy ladder 2", "take B1 ladder"},
                                      .house = "fronts.from-a-ladder = 2\n"
                                               "walls.siege-tower-above = 4"});
    EXPECT_EQ(game.battle().setup().tower_inches, 7);
    EXPECT_EQ(game.order("storm B1 front").turns(1).dice_of("B1", "kills"), "4 for 4+");
}

TEST(MarnonEscalade, MA29_MA38_ItsOddsAreThoseOfTheFightAndOfThePush) {
    // Three ladders bring three men against six, and hold six.
    EXPECT_THAT(
        escalade().odds("storm B1 front"),
        testing::ElementsAre(
            "A turn of melee: B1 (Men) against G1 (Men), once it is there, as things stand: melee "
            "attacker.figures=3 attacker.strength=12 defender.figures=6 defender.strength=8",
            "Pushed off each turn: repel ladders=3 men=6"));
}

TEST(MarnonClimbing, MA4_OnlyUnarmouredMenClimbRopesAtTwoInchesAndTheyDoNotShoot) {
    auto game =
        ScriptedSiege::begun({.outside = {men(4, 25, 40, archers), men(4, 25, 30, half_armour)},
                              .inside = {men_on(4, "bare")},
                              .train = {"buy rope 2", "take B1 rope 1", "take B2 rope 1"}});
    EXPECT_EQ(game.refused_by("storm B2 front"), "MA-4");
    EXPECT_EQ(game.order("storm B1 front").turns(1).unit("B1").climbed, 2_in);
    EXPECT_EQ(game.turns(1).state("B1"), "4/4; on W1");
    EXPECT_EQ(game.dice_of("B1"), "");
    EXPECT_EQ(game.turns(1).dice_of("B1"), "4 for 4+");
}

TEST(MarnonClimbing, MA25_NobodyClimbsByNight) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(4, 25, 40)}, .train = {"buy ladder 1", "take B1 ladder"}});
    EXPECT_EQ(game.turns(8).order("storm B1 front").dawn().unit("B1").climbed, 0_in);
    EXPECT_EQ(game.turns(1).state("B1"), "4/4; on W1");
}

TEST(MarnonEscalade, MA29_EachSixPushesOffALadderAndKillsTheMenOnIt) {
    auto game = escalade();
    game.rolls("G1", "1").rolls("G1", "6 5 6").turns(1);
    EXPECT_THAT(game.state("B1"), testing::StartsWith("8/12; 1 ladder,"));
    EXPECT_EQ(game.dice_of("B1", "kills"), "1 for 4+");
    EXPECT_EQ(game.dice_of("G1", "kills"), "2 for 4+");
}

/// So many men with six ladders, at a wall whose holders miss with what they drop.
ScriptedSiege on_six_ladders(int figures) {
    auto game = ScriptedSiege::begun({.outside = {men(figures, 25, 40)},
                                      .inside = {men_on(8, "front")},
                                      .train = {"buy ladder 6", "take B1 ladder"}});
    game.order("storm B1 front").rolls("G1", "1");
    return game;
}

TEST(MarnonEscalade, MA29_ALadderWithOneManOnItKillsOne) {
    EXPECT_EQ(on_six_ladders(6).rolls("G1", "6 1 1 1 1 1").turns(1).unit("B1").figures, 5);
}

TEST(MarnonEscalade, MA29_MA40_LaddersWithAManMoreAreRolledApart) {
    // Two have two men each, and four have one.
    const auto left_after = [](const char* fuller, const char* others) {
        return on_six_ladders(8)
            .rolls("G1", fuller)
            .rolls("G1", others)
            .turns(1)
            .unit("B1")
            .figures;
    };
    EXPECT_EQ(left_after("6 1", "1 1 1 1"), 6);
    EXPECT_EQ(left_after("1 1", "6 1 1 1"), 7);
}

/// B1 has ladders at the foot of a palisade along y = 30, with `defenders` in the castle.
ScriptedSiege at_a_palisade(std::vector<std::string> defenders = {}) {
    return ScriptedSiege::begun(
        {.outside = {men(4, 31, 29.5)},
         .inside = std::move(defenders),
         .train = {"buy ladder 2", "take B1 ladder"},
         .works = "{ name = 'Fence', part = 'palisade', from = [36, 30], to = [26, 30] }"});
}

TEST(MarnonEscalade, MA4_LaddersCrossAPalisadeButNobodyStandsOnIt) {
    auto game = at_a_palisade();
    EXPECT_EQ(game.refused_by("storm B1 gate"), "MA-4");
    EXPECT_EQ(game.order("storm B1 fence").turns(1).state("B1"), "4/4; 2 ladders");
    // The palisade is 1" thick, and so is their one rank.
    EXPECT_NEAR(game.unit("B1").stance.at.y.value(), 31.5, 0.15);
    EXPECT_EQ(game.hand_over().refused_by("man G1 fence"), "MA-40");
}

TEST(MarnonEscalade, MA29_MA40_MenBehindAPalisadePushAtLaddersAndFightButDropNothing) {
    auto game = at_a_palisade({men(4, 31, 43)});
    game.defend("move G1 31 30.6 south").turns(2).order("storm B1 fence").turns(1);
    EXPECT_EQ(game.dice_of("G1"), "2 for 6+, 4 for 4+");
    EXPECT_EQ(game.where("B1"), "31.0, 29.5 facing 0");
}

TEST(MarnonEscalade, MA42_MenWhoHoldAPalisadeAreInSight) {
    auto game = at_a_palisade({men(4, 31, 43)});
    EXPECT_TRUE(game.defend("move G1 31 30.6 south").turns(3).unit("G1").is_hidden);
    EXPECT_FALSE(game.order("storm B1 fence").turns(1).unit("G1").is_hidden);
    EXPECT_THAT(game.told(), HasSubstr("G1 (Men) turns out to hold"));
}

TEST(MarnonClimbing, MA4_StepsThatAreGivenUpCountForNothing) {
    auto game = ScriptedSiege::begun({.inside = {men(4, 39, 44)}});
    game.defend("man G1 tower").turns(1).defend("move G1 23 54").turns(1);
    EXPECT_EQ(game.unit("G1").climbed, 0_in);
}

TEST(MarnonMelee, MA1_NoMoreAreKilledThanThereAre) {
    auto game = ScriptedSiege::begun({.outside = {men(2, 31, 36)}, .inside = {men(6, 31, 43)}});
    game.rolls("G1", "6 6 6 6 6 1").defend("attack G1 B1").turns(1);
    EXPECT_THAT(game.told(), HasSubstr("needing 4: 2 killed, with 3 hits to spare."));
}

TEST(MarnonMelee, MA38_AUnitTooBigToFormUpBeyondAGapFightsThroughIt) {
    auto game = ScriptedSiege::begun({.outside = {men(3, 31, 20), men(100, 31, 39)},
                                      .inside = {men(16, 31, 46)},
                                      .train = {"buy cannon 1", "crew B1 E1"}});
    game.order("batter B1 gate").turns(1).order("attack B2 G1").turns(3);
    EXPECT_THAT(game.state("B2"), HasSubstr("fights G1"));
}

TEST(MarnonEscalade, MA38_OneManFightsFromEachLadderUntilTheWallIsClear) {
    auto game = escalade();
    EXPECT_FALSE(game.turns(1).unit("B1").on);
    EXPECT_EQ(game.dice_of("B1", "kills"), "3 for 4+");
    EXPECT_EQ(game.dice_of("G1", "kills"), "6 for 4+");
    game.rolls("B1", "4 4 4").rolls("G1", "1 1 1").rolls("G1", "1 1 1 1 1 1").rolls("G1", "3 3");
    EXPECT_EQ(game.turns(1).state("G1"), "5/8; fled");
    EXPECT_EQ(game.state("B1"), "12/12; on W1");
}

TEST(MarnonEscalade, MA2_MA27_ClimbersWhoAreScaldedStrikeAtMinusOne) {
    EXPECT_EQ(escalade().rolls("G1", "3").turns(1).dice_of("B1", "kills"), "3 for 5+");
}

TEST(MarnonEscalade, MA23_BuildersOnAWallBarTheWayButDoNothingElse) {
    auto game = escalade();
    EXPECT_EQ(game.defend("build G1 ladder 9").turns(1).dice_of("G1"), "");
    EXPECT_EQ(game.dice_of("B1"), "3 for 4+");
    EXPECT_FALSE(game.unit("B1").on);
}

TEST(MarnonEscalade, MA38_FourFightFromASiegeTowerWhichNobodyCanPushOff) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 25, 40)},
                                      .inside = {men_on(8, "front")},
                                      .train = {"buy siege-tower 1", "crew B1 E1"}});
    game.order("storm B1 front").turns(1);
    EXPECT_EQ(game.dice_of("B1"), "4 for 4+");
    EXPECT_EQ(game.dice_of("G1"), "4 for 4+");
}

TEST(MarnonEscalade, MA39_ASiegeTowerStormsNothingHigherThanItself) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 25, 30)},
         .train = {"buy siege-tower 1", "crew B1 E1"},
         .works =
             "{ name = 'Keep', part = 'bastion', at = [16, 42], facing = 'south', height = 6 }"});
    EXPECT_EQ(game.refused_by("storm B1 keep"), "MA-39");
    EXPECT_EQ(game.refused_by("storm B1 tower"), "accepted");
}

TEST(MarnonMelee, MA1_MA38_ASallyFightsSixASideAndKillsByArmour) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 31, 35, half_armour)}, .inside = {men(8, 31, 43, full_armour)}});
    game.defend("attack G1 B1").turns(1);
    game.rolls("G1", "6 5 4 4 1 1").rolls("B1", "6 5 5 5 1 1").turns(1);
    EXPECT_EQ(game.state("B1"), "6/8; fights G1");
    EXPECT_THAT(game.state("G1"), testing::StartsWith("7/8"));
    EXPECT_EQ(game.refused_by("move B1 31 20"), "MA-37");
}

TEST(MarnonMelee, MA2_AUnitTestsAtAThirdAndAtEachLaterLossAndFleesOnSix) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(6, 25, 26, archers)}, .inside = {men_on(1, "front", archers)}});
    EXPECT_EQ(game.rolls("G1", "4").turns(1).dice_of("B1"), "");
    EXPECT_EQ(game.rolls("G1", "4").rolls("B1", "3 4").turns(2).state("B1"), "4/6");
    EXPECT_EQ(game.dice_of("B1"), "2 added");
    EXPECT_EQ(game.rolls("G1", "4").rolls("B1", "3 3").turns(1).state("B1"), "3/6; fled");
}

TEST(MarnonMelee, MA38_TheGateOpensOnlyForTheGarrisonAndAGapTakesFourASide) {
    auto game = ScriptedSiege::begun({.outside = {men(3, 31, 20), men(8, 31, 40)},
                                      .inside = {men(8, 31, 42)},
                                      .train = {"buy cannon 1", "crew B1 E1"}});
    EXPECT_EQ(game.refused_by("attack B2 G1"), "MA-38");
    EXPECT_EQ(game.refused_by("move B2 25 50"), "MA-38");
    game.order("batter B1 gate").turns(1).order("attack B2 G1").turns(1);
    EXPECT_EQ(game.dice_of("B2"), "4 for 4+");
    EXPECT_EQ(game.dice_of("G1"), "4 for 4+");
}

TEST(MarnonMelee, MA38_AnEnemyWhoStandsBackFromAGapDoesNotStopItUp) {
    // The defenders are out of reach of the gap, and leave no room for four ranks before them.
    auto game = ScriptedSiege::begun({.outside = {men(3, 31, 20), men(16, 31, 40)},
                                      .inside = {men(16, 31, 44)},
                                      .train = {"buy cannon 1", "crew B1 E1"}});
    game.order("batter B1 gate").turns(1).order("attack B2 G1").turns(2);
    EXPECT_THAT(game.state("B2"), HasSubstr("fights G1"));
}

TEST(MarnonMelee, MA38_AUnitStrikesOnceATurnHoweverManyAttackIt) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 31, 35), men(8, 37, 38)}, .inside = {men(8, 31, 43)}});
    game.defend("attack G1 B1").turns(1).order("attack B2 G1").turns(1);
    EXPECT_EQ(game.dice_of("B2"), "6 for 4+");
    EXPECT_EQ(game.dice_of("G1"), "6 for 4+, 6 for 4+");
}

TEST(MarnonMelee, MA36_AStakeForEachFileStopsHorse) {
    const auto charge_on = [](const std::string& stakes) {
        auto game = ScriptedSiege::begun({.outside = {men(8, 31, 30)},
                                          .inside = {men(2, 31, 43, horse)},
                                          .train = {"buy stake " + stakes, "take B1 stake"}});
        return game.hand_over().refused_by("attack G1 B1");
    };
    EXPECT_EQ(charge_on("3"), "accepted");
    EXPECT_EQ(charge_on("4"), "MA-36");
}

TEST(MarnonMelee, MA39_WhoeverBeatsACrewWrecksItsEngine) {
    auto game = ScriptedSiege::begun({.outside = {men(2, 31, 36)},
                                      .inside = {men(2, 31, 43)},
                                      .train = {"buy ballista 1", "crew B1 E1"}});
    EXPECT_EQ(game.rolls("G1", "4 4").defend("attack G1 B1").turns(1).state("E1"), "wrecked");
}

TEST(MarnonMarch, MA38_OnlyItsOwnSideIsToldWhatStopsAUnitShort) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 25, 10), men(100, 25, 24)}});
    game.order("move B1 25 34").turns(1);
    EXPECT_THAT(game.told(besiegers), HasSubstr("stops short: B2"));
    EXPECT_THAT(game.told(garrison), Not(HasSubstr("stops short")));
}

}  // namespace
}  // namespace astragal::marnon
