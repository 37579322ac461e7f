#include <gmock/gmock.h>

#include "rules/classical_hack/siege.hpp"

namespace astragal::classical_hack {
namespace {

using testing::HasSubstr;
using testing::Not;

/// M1 has charged home on T2, and the melee is still to come.
Siege joined(const Lineup& lineup) {
    Siege game = Siege::begun(lineup);
    game.order("charge M1 T2").until(Phase::movement);
    return game;
}

/// Eight pikemen fight at 16 on the charge, so 30 kills three. The spearmen's 100 kills one.
Siege& beaten(Siege& game, const std::string& test) {
    return game.rolls("M1", "30").rolls("T2", "00").rolls("T2", test);
}

TEST(SiegeMelee, CH12_CH42_TwoRanksFightARoundEachTurn) {
    Siege game = joined(face_off("pikemen", 2, "spearmen"));
    EXPECT_THAT(game.end_turn().told(), HasSubstr("factor 16 times 8 figures is 128%, for 1 kill"));
    EXPECT_THAT(game.told(), HasSubstr("factor 13 times 8 figures is 104%, for 1 kill"));
    EXPECT_THAT(game.told(), HasSubstr("The round is drawn"));
    EXPECT_EQ(game.dice_of("T2"), "1 added");
    EXPECT_EQ(game.state("T2"), "11/12; fights M1");
}

TEST(SiegeMelee, CH17_TheSecondRoundDisordersBoth) {
    Siege game = joined(face_off("pikemen", 2, "spearmen"));
    EXPECT_EQ(game.end_turn().end_turn().state("M1"), "10/12; disordered, fights T2");
    EXPECT_EQ(game.state("T2"), "10/12; disordered, fights M1");
}

TEST(SiegeMelee, CH17_AFlankAttackAndADefeatDisorder) {
    Siege flanked =
        joined({{at("pikemen", 70, 40)}, {at("spearmen", 65, 41.2, "facing = 'north'")}});
    EXPECT_EQ(flanked.melees(), "M1 on the flank of T2");
    EXPECT_EQ(flanked.state("T2"), "12/12; disordered, fights M1");

    // 10, less 3 figures and 2 for losing.
    Siege game = joined(face_off("pikemen", 2, "spearmen"));
    EXPECT_EQ(beaten(game, "2 3").end_turn().state("T2"), "9/12; disordered, fights M1");
}

TEST(SiegeMelee, CH15_CH18_ALoserWhoFailsRunsItsMoveAndADie) {
    Siege game = joined(face_off("pikemen", 2, "spearmen"));
    beaten(game, "3 3").rolls("T2", "4").until(Phase::recovery);
    EXPECT_THAT(game.told(), HasSubstr("runs 10\""));
    EXPECT_EQ(game.state("T2"), "9/12; routing, disordered");
    EXPECT_EQ(game.state("M1"), "11/12; pursuing, disordered");
}

TEST(SiegeMelee, CH2_CH15_ARouterHasOneTryAtStopping) {
    // 10, less 3 figures, 2 for disorder and 2 for routing.
    for (const auto& [test, after] : {std::pair("1 2", "9/12"), {"2 2", "9/12; scattered"}}) {
        Siege tried = joined(face_off("pikemen", 2, "spearmen"));
        beaten(tried, "3 3").rolls("T2", "6").end_turn();
        EXPECT_EQ(tried.rolls("T2", test).end_turn().state("T2"), after);
    }
}

TEST(SiegeMelee, CH43_APursuerThatCatchesARouterDestroysIt) {
    Siege game = joined(face_off("cavalry", 2, "spearmen"));
    game.rolls("M1", "1").rolls("T2", "00").rolls("T2", "6 6").rolls("T2", "1").end_turn();
    EXPECT_EQ(game.state("T2"), "9/12; destroyed");
    EXPECT_THAT(game.state("M1"), HasSubstr("disordered"));
    EXPECT_THAT(game.end_turn().state("M1"), Not(HasSubstr("disordered")));
}

TEST(SiegeMelee, CH15_TwoShotDownForceATestAndFailureAFullMoveBack) {
    // 7 times 8 is 56.
    Siege steady = Siege::begun(face_off("archers", 10, "spearmen"));
    steady.until(Phase::shooting).rolls("M1", "29").order("shoot M1 T2").end_turn();
    EXPECT_EQ(steady.dice_of("T2"), "");

    Siege game = Siege::begun(face_off("archers", 10, "spearmen"));
    game.until(Phase::shooting)
        .rolls("M1", "28")
        .order("shoot M1 T2")
        .rolls("T2", "4 5")
        .until(Phase::movement);
    EXPECT_THAT(game.told(), HasSubstr("retires 6\""));
    EXPECT_EQ(game.state("T2"), "10/12; disordered");
}

TEST(SiegeMelee, CH15_FallingToHalfStrengthForcesATest) {
    Siege game = Siege::begun({{at("archers", 70, 40)}, {at("spearmen", 60, 40, "figures = 2")}});
    game.until(Phase::shooting).rolls("M1", "56").order("shoot M1 T2").end_turn();
    EXPECT_THAT(game.told(), HasSubstr("tests at half strength, for 9 or less"));
}

TEST(SiegeMelee, CH16_ARoutShakesFriendsWithinTwoInches) {
    Siege game =
        joined({{at("pikemen", 70, 40)},
                {at("spearmen", 68, 40), at("spearmen", 68, 45.2), at("spearmen", 68, 34.7)}});
    beaten(game, "3 3").rolls("T3", "5 5").rolls("T2", "6").end_turn();
    EXPECT_THAT(game.told(), HasSubstr("T3 (Spearmen) tests for its friends' rout, for 9 or less"));
    EXPECT_THAT(game.told(), HasSubstr("T3 (Spearmen) is disordered by the rout"));
    EXPECT_EQ(game.dice_of("T4"), "");
}

TEST(SiegeMelee, CH16_ARoutShakesThoseThatItPassesOnItsWay) {
    // It runs 12" west. T3 is 1.9" from its path and T4 2.1", and neither is near an end of it.
    Siege game =
        joined({{at("pikemen", 70, 40)},
                {at("spearmen", 68, 40), at("spearmen", 61, 45.1), at("spearmen", 61, 34.7)}});
    beaten(game, "3 3").rolls("T2", "6").rolls("T3", "5 5").end_turn();
    EXPECT_THAT(game.told(), HasSubstr("T3 (Spearmen) tests for its friends' rout, for 9 or less"));
    EXPECT_THAT(game.told(), HasSubstr("T3 (Spearmen) is disordered by the rout"));
    EXPECT_EQ(game.dice_of("T4"), "");
}

TEST(SiegeMelee, CH16_ARoutSpreadsAlongItsFlightButNobodyTestsTwiceInATurn) {
    // T3 loses but stands, until T2 routs beside it. Both then run through T4.
    Siege game = Siege::begun(
        {{at("pikemen", 70, 40), at("pikemen", 70, 43.5)},
         {at("spearmen", 68, 40), at("spearmen", 68, 43.5), at("spearmen", 60, 41.75)}});
    game.order("charge M1 T2").order("charge M2 T3").until(Phase::movement);
    beaten(game, "3 3").rolls("T2", "6").rolls("M2", "30").rolls("T3", "00");
    game.rolls("T3", "1 1").rolls("T3", "6 6").rolls("T3", "6").end_turn();
    EXPECT_THAT(game.told(), HasSubstr("T3 (Spearmen) routs"));
    EXPECT_EQ(game.dice_of("T4"), "2 added");
}

TEST(SiegeMelee, CH4_CH12_NoBlowIsToldAsTakingMoreThanIsLeft) {
    Siege game = Siege::begun({{at("pikemen", 70, 40), at("pikemen", 67.5, 46, "facing = 'south'")},
                               {at("spearmen", 68, 40, "figures = 2")}});
    game.order("charge M1 T2").order("charge M2 T2").until(Phase::movement);
    game.rolls("M1", "1").rolls("T2", "1").rolls("M2", "1").end_turn();
    EXPECT_THAT(game.told(), HasSubstr("for 2 kills, which is all that it can take"));
    EXPECT_THAT(game.told(), HasSubstr("for a hit that takes nobody"));
    // The dead killed three, but they have not won.
    EXPECT_EQ(game.state("M1"), "9/12");
    EXPECT_EQ(game.dice_of("M1", "morale"), "");
}

TEST(SiegeMelee, CH42_AChargeThatFellShortStillCountsAgainstOneThatMeetsIt) {
    Siege game = Siege::begun(face_off("pikemen", 10, "spearmen"));
    game.order("charge M1 T2").order("done").order("charge T2 M1").end_turn();
    EXPECT_THAT(game.told(), HasSubstr("falls 3\" short"));
    EXPECT_THAT(game.told(), HasSubstr("factor 16 times 8"));
}

TEST(SiegeMelee, CH42_OnlyLightTroopsEvade) {
    Siege game = Siege::begun({{at("pikemen", 70, 40), at("pikemen", 70, 50)},
                               {at("archers", 66, 40), at("spearmen", 66, 50)}});
    game.order("charge M1 T2").order("charge M2 T3").order("done");
    EXPECT_EQ(game.refused_by("evade T3"), "CH-42");
    EXPECT_EQ(game.order("evade T2").until(Phase::movement).melees(), "M2 on the front of T3");
    EXPECT_THAT(game.told(), HasSubstr("evades 8\""));
}

TEST(SiegeMelee, CH25_CH26_LaddersMayBeShortAndBringFewToTheTop) {
    const Lineup escalade{{at("pikemen", 44, 30, "ladders = true"), at("pikemen", 44, 35)},
                          {on("spearmen", "land")}};
    Siege stuck = Siege::begun(escalade);
    EXPECT_EQ(stuck.refused_by("charge M2 land"), "CH-25");
    EXPECT_EQ(stuck.order("charge M1 land").rolls("M1", "1").rolls("M1", "9").end_turn().melees(),
              "");
    EXPECT_EQ(stuck.where("M1"), "42.0, 30.0 facing 270");

    Siege game = Siege::begun(escalade);
    game.order("charge M1 land").rolls("M1", "1").rolls("M1", "8").until(Phase::movement);
    EXPECT_THAT(game.state("M1"), HasSubstr("disordered"));
    game.rolls("M1", "12").rolls("T2", "00").rolls("T2", "6 6").end_turn();
    EXPECT_THAT(game.told(), HasSubstr("factor 16 times 3 figures on ladders"));
    EXPECT_EQ(game.state("M1"), "11/12; on W6");
}

TEST(SiegeMelee, CH42_ASiegeTowerPutsAWholeUnitOnTheWall) {
    Siege game =
        Siege::begun({{at("tower", 42, 30), on("peltasts", "M1")}, {on("spearmen", "land")}});
    EXPECT_THAT(game.order("charge M2 land").end_turn().told(),
                HasSubstr("factor 15 times 8 figures is"));
}

TEST(SiegeMelee, CH33_OnlyAlexanderJoinsAMeleeInProgress) {
    Siege game = joined({{at("pikemen", 70, 40), at("spearmen", 75, 45), on("alexander", "M2"),
                          on("commander", "M2")},
                         {at("spearmen", 68, 40)}});
    EXPECT_EQ(game.refused_by("attach M4 M1"), "CH-33");
    EXPECT_THAT(game.order("attach M3 M1").end_turn().told(), HasSubstr("factor 19 times 8"));
}

TEST(SiegeMelee, CH34_ACommanderIsAtRiskOnlyOnFirstContact) {
    const Lineup led{{at("pikemen", 70, 40), on("commander", "M1")},
                     {at("spearmen", 68, 40), on("commander", "T2")}};
    Siege game = Siege::begun(led);
    game.order("charge M1 T2").rolls("M2", "9").rolls("T3", "0").end_turn().end_turn();
    EXPECT_EQ(game.state("T3"), "destroyed");
    EXPECT_EQ(game.dice_of("M2"), "1 for 10+");
}

}  // namespace
}  // namespace astragal::classical_hack
