#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

TEST(MarnonLabour, MA23_TwoMenMakeALadderInTwoTurnsAndTenACatapultInTheThird) {
    auto game = ScriptedSiege::begun({.outside = {men(2, 15, 20), men(10, 30, 20)}});
    game.order("build B1 ladder").order("build B2 catapult");
    EXPECT_EQ(game.turns(1).unit("B1").kit[Kit::ladder], 0);
    EXPECT_EQ(game.turns(1).state("B1"), "2/2; 1 ladder");
    EXPECT_THAT(game.state("B2"), HasSubstr("20 of 25 man-turns"));
    EXPECT_EQ(game.turns(1).state("B2"), "10/10; crews E1");
}

TEST(MarnonLabour, MA23_SpareLabourGoesIntoTheNextAndWhatCannotBeCarriedToTheStores) {
    auto game = ScriptedSiege::begun({.outside = {men(3, 15, 20)}});
    // Six ladders are 24 man-turns.
    EXPECT_EQ(game.order("build B1 ladder 6").turns(7).secrets(besiegers).stores[Gear::ladder], 2);
    EXPECT_EQ(game.turns(1).state("B1"), "3/3; 3 ladders");
    EXPECT_EQ(game.secrets(besiegers).stores[Gear::ladder], 3);
}

TEST(MarnonLabour, MA23_MenInFullArmourDoNotBuild) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(4, 15, 20, full_armour), men(4, 25, 20, half_armour)}});
    EXPECT_EQ(game.refused_by("build B1 ladder"), "MA-23");
    EXPECT_EQ(game.order("build B2 ladder").turns(1).state("B2"), "4/4; 1 ladder");
}

TEST(MarnonLabour, MA23_BuildersWhoAreSetUponStrikeBackOnlyInTheNextTurn) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 31, 35)}, .inside = {men(8, 31, 43)}});
    game.order("build B1 catapult").defend("attack G1 B1").turns(1);
    EXPECT_EQ(game.dice_of("G1"), "6 for 4+");
    EXPECT_EQ(game.dice_of("B1"), "");
    EXPECT_EQ(game.turns(1).dice_of("B1"), "6 for 4+");
    EXPECT_THAT(game.state("B1"), HasSubstr("8 of 25 man-turns"));
}

TEST(MarnonLabour, MA24_CannonOilAxesAndMiningToolsCannotBeBuiltInTheField) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 25, 20)}});
    for (const std::string item : {"cannon", "cask", "siege-axe", "mining-tools"})
        EXPECT_EQ(game.refused_by("build B1 " + item), "MA-24") << item;
}

TEST(MarnonLabour, MA24_WhatIsBuiltNeedsNoPoints) {
    auto game = ScriptedSiege::begun({.outside = {men(25, 25, 20)}, .train = {"buy stake 100"}});
    EXPECT_EQ(game.order("build B1 ram").turns(1).state("E1"), "crewed by B1");
}

TEST(MarnonLabour, MA25_ByNightBuildingTakesTwiceAsLong) {
    auto game = ScriptedSiege::begun({.outside = {men(2, 15, 20)}});
    EXPECT_EQ(game.turns(8).order("build B1 ladder").turns(3).unit("B1").kit[Kit::ladder], 0);
    EXPECT_EQ(game.turns(1).unit("B1").kit[Kit::ladder], 1);
}

TEST(MarnonLabour, MA21_ABarricadeIsBuiltInPlaceAndNeverMoves) {
    auto game = ScriptedSiege::begun({.outside = {men(5, 25, 20)}});
    EXPECT_TRUE(game.order("build B1 barricade").turns(4).siege().open().engines.empty());
    EXPECT_EQ(game.turns(1).siege().engine(game.id("E1")).stance.text(), "25.0, 20.5 facing 0");
    EXPECT_EQ(game.refused_by("crew B1 E1"), "MA-21");
}

TEST(MarnonLabour, MA21_MA39_HalfMadeWorkWaitsForBuildersWhoHaltButNotForThoseWhoMarch) {
    auto game = ScriptedSiege::begun({.outside = {men(5, 25, 20), men(5, 40, 20)}});
    game.order("build B1 barricade").order("build B2 barricade").turns(4);
    game.order("halt B1").order("move B2 40 29").turns(1);
    EXPECT_THAT(game.state("B1"), HasSubstr("20 of 25 man-turns"));
    EXPECT_THAT(game.order("build B2 barricade").turns(1).state("B2"),
                HasSubstr(": 5 of 25 man-turns"));
}

TEST(MarnonHauling, MA1_AMarchGoesByArmourOrByHorse) {
    auto game =
        ScriptedSiege::begun({.outside = {men(4, 15, 10), men(4, 25, 10, half_armour),
                                          men(4, 35, 10, full_armour), men(4, 45, 10, horse)}});
    game.order("move B1 15 35").order("move B2 25 35").order("move B3 35 35");
    game.order("move B4 45 35").turns(1);
    EXPECT_EQ(game.where("B1"), "15.0, 19.0 facing 0");
    EXPECT_EQ(game.where("B2"), "25.0, 19.0 facing 0");
    EXPECT_EQ(game.where("B3"), "35.0, 16.0 facing 0");
    EXPECT_EQ(game.where("B4"), "45.0, 25.0 facing 0");
}

TEST(MarnonHauling, MA19_AManOnFootCarriesOneBurdenAndAnAxe) {
    auto game = ScriptedSiege::begun({.outside = {men(4, 15, 10), men(4, 25, 10, horse)},
                                      .train = {"buy ladder 9", "buy rope 9", "buy siege-axe 9"}});
    EXPECT_EQ(game.refused_by("take B2 rope"), "MA-19");
    EXPECT_EQ(game.order("take B1 ladder 3").refused_by("take B1 rope 2"), "MA-19");
    EXPECT_EQ(game.order("take B1 rope").order("take B1 siege-axe").state("B1"),
              "4/4; out of sight, 1 rope, 3 ladders, 4 siege axes");
}

TEST(MarnonHauling, MA19_ALadderHalvesThePaceOfFullArmourAlone) {
    auto game =
        ScriptedSiege::begun({.outside = {men(4, 15, 10, full_armour), men(4, 25, 10, half_armour),
                                          men(4, 35, 10, full_armour)},
                              .train = {"buy ladder 2", "buy siege-axe 4", "take B1 ladder 1",
                                        "take B2 ladder 1", "take B3 siege-axe"}});
    game.order("move B1 15 35").order("move B2 25 35").order("move B3 35 35").turns(1);
    EXPECT_EQ(game.where("B1"), "15.0, 13.0 facing 0");
    EXPECT_EQ(game.where("B2"), "25.0, 19.0 facing 0");
    EXPECT_EQ(game.where("B3"), "35.0, 16.0 facing 0");
}

TEST(MarnonHauling, MA19_MA20_AUnitThatHasLostMenLeavesWhatItCanNoLongerMove) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 25, 30, half_armour)},
         .inside = {men_on(1, "front", archers)},
         .train = {"buy ladder 8", "buy cat 1", "take B1 ladder", "take B1 cat"}});
    EXPECT_EQ(game.rolls("G1", "6").turns(1).state("B1"), "7/8; 8 ladders, 1 cat");
    EXPECT_EQ(game.order("move B1 25 32").turns(1).state("B1"), "7/8; 7 ladders");
}

TEST(MarnonHauling, MA20_ASiegeTowerNeedsAManAnInchOrAHorseForThree) {
    const auto hauled_by = [](const std::string& unit) {
        auto game =
            ScriptedSiege::begun({.outside = {unit}, .train = {"buy siege-tower 1", "crew B1 E1"}});
        const std::string refusal = game.refused_by("move B1 25 35");
        return refusal == "accepted" ? game.turns(1).where("B1") : refusal;
    };
    EXPECT_EQ(hauled_by(men(4, 25, 10)), "MA-20");
    EXPECT_EQ(hauled_by(men(5, 25, 10)), "25.0, 14.0 facing 0");
    EXPECT_EQ(hauled_by(men(1, 25, 10, horse)), "MA-20");
    EXPECT_EQ(hauled_by(men(2, 25, 10, horse)), "25.0, 14.0 facing 0");
}

TEST(MarnonHauling, MA20_MA39_ACatNeedsEightMenAndGoesAtAnEnginesPace) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(7, 15, 10), men(12, 25, 10)}, .train = {"buy cat 2"}});
    EXPECT_EQ(game.refused_by("take B1 cat"), "MA-20");
    EXPECT_EQ(game.refused_by("take B2 cat 2"), "MA-20");
    EXPECT_EQ(game.order("take B2 cat").order("move B2 25 35").turns(1).where("B2"),
              "25.0, 14.0 facing 0");
}

TEST(MarnonHauling, MA20_MenMustGoToAnEngineBeforeTheyCanMoveIt) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 15, 20), men(8, 40, 20)}, .train = {"buy ram 1", "crew B1 E1"}});
    EXPECT_EQ(game.refused_by("crew B2 E1"), "MA-20");
    EXPECT_EQ(game.order("leave B1").refused_by("move E1 15 30"), "MA-20");
    EXPECT_EQ(game.order("move B1 15 10").order("crew B2 E1").turns(2).state("E1"), "no crew");
    EXPECT_EQ(game.turns(1).state("E1"), "crewed by B2");
}

TEST(MarnonHauling, MA39_GearIsDrawnOnlyInTheSidesZone) {
    auto game = ScriptedSiege::begun({.outside = {men(4, 10, 39)}, .train = {"buy ladder 2"}});
    game.order("take B1 ladder 1").order("move B1 10 48").turns(1);
    EXPECT_EQ(game.refused_by("take B1 ladder 2"), "MA-39");
}

TEST(MarnonHauling, MA36_AnEngineCrossesAMoatOnlyWhereItIsFilled) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 25, 22), men(5, 25, 30), men(4, 45, 29)},
         .train = {"buy ram 1", "crew B1 E1"},
         .works = "{ name = 'Moat', part = 'moat', from = [60, 31], to = [0, 31] }"});
    game.order("move B1 25 38").order("move B3 45 38").order("fill B2 moat 18").turns(4);
    EXPECT_EQ(game.where("B3"), "45.0, 38.0 facing 0");
    EXPECT_EQ(game.where("B1"), "25.0, 22.0 facing 0");
    EXPECT_THAT(game.told(besiegers), HasSubstr("only where that is filled (MA-36)"));
    EXPECT_EQ(game.open_spots("moat"), "");
    EXPECT_EQ(game.turns(1).open_spots("moat"), "18");
    game.order("move B2 10 25").order("move B1 25 38").turns(5);
    EXPECT_EQ(game.where("B1"), "25.0, 38.0 facing 0");
}

}  // namespace
}  // namespace astragal::marnon
