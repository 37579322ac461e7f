#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

TEST(MarnonWalls, MA9_ARamNeedsEightMenAndFourTurnsToAQuarterInch) {
    const auto with_ram = [](int figures) {
        return ScriptedSiege::begun(
            {.outside = {men(figures, 25, 40)}, .train = {"buy ram 1", "crew B1 E1"}});
    };
    EXPECT_EQ(with_ram(7).refused_by("batter B1 front 3"), "MA-9");
    EXPECT_EQ(with_ram(8).order("batter B1 front 3").turns(4).depth("front", 3), 0.25);
}

TEST(MarnonWalls, MA9_MA25_ARamRestsByNightAndBreaksTheGateInSixteenTurnsOfDaylight) {
    auto game =
        ScriptedSiege::begun({.outside = {men(8, 31, 40)}, .train = {"buy ram 1", "crew B1 E1"}});
    EXPECT_EQ(game.order("batter B1 gate").dawn().depth("gate", 1), 0.5);
    EXPECT_EQ(game.turns(7).open_spots("gate"), "");
    EXPECT_EQ(game.turns(1).open_spots("gate"), "1");
    EXPECT_EQ(game.state("B1"), "8/8; crews E1");
}

TEST(MarnonWalls, MA10_OnlyACatapultsHitsOnOneSpotAddUp) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(4, 25, 20)}, .train = {"buy catapult 1", "crew B1 E1"}});
    game.rolls("B1", "3").rolls("B1", "2").rolls("B1", "6").order("batter B1 front 3").turns(6);
    game.rolls("B1", "3").order("batter B1 front 2").turns(1);
    EXPECT_EQ(game.depth("front", 3), 0.25);
    EXPECT_EQ(game.depth("front", 2), 0.125);
}

TEST(MarnonWalls, MA11_ACannonGoesAQuarterInchIntoStoneAndAnInchIntoWood) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(3, 31, 20)}, .train = {"buy cannon 1", "crew B1 E1"}});
    EXPECT_EQ(game.order("batter B1 front 3").turns(1).depth("front", 3), 0.25);
    EXPECT_EQ(game.order("batter B1 gate").turns(1).open_spots("gate"), "1");
}

TEST(MarnonWalls, MA37_ArtilleryIsHauledIntoRangeBeforeItBatters) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(4, 25, 7)}, .train = {"buy catapult 1", "crew B1 E1"}});
    EXPECT_EQ(game.order("batter B1 front 3").turns(1).dice_of("B1"), "");
    EXPECT_EQ(game.rolls("B1", "3").turns(1).depth("front", 3), 0.125);
}

TEST(MarnonWalls, MA36_EachAxeCutsASixteenthOfWoodAndNoStone) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 31, 40)}, .train = {"buy siege-axe 4", "take B1 siege-axe"}});
    EXPECT_EQ(game.refused_by("batter B1 front"), "MA-36");
    EXPECT_EQ(game.order("batter B1 gate").turns(1).depth("gate", 1), 0.25);
}

TEST(MarnonWalls, MA28_ARamCatcherStopsARamForATurnOnASix) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 25, 40)},
                                      .inside = {men_on(4, "front")},
                                      .train = {"buy ram 1", "crew B1 E1"}});
    // The first die is for what is dropped.
    game.rolls("G1", "1").rolls("G1", "6").order("batter B1 front 3");
    EXPECT_EQ(game.turns(1).depth("front", 3), 0);
    EXPECT_EQ(game.rolls("G1", "5").turns(1).depth("front", 3), 0.0625);
}

TEST(MarnonWalls, MA28_MA40_MenBesideTheGateRollForEachAxe) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 31, 40)},
                                      .inside = {men_on(4, "front")},
                                      .train = {"buy siege-axe 4", "take B1 siege-axe"}});
    game.rolls("G1", "1").rolls("G1", "6 6 5 1").order("batter B1 gate");
    EXPECT_EQ(game.turns(1).depth("gate", 1), 0.125);
}

TEST(MarnonWalls, MA2_MA27_WhatIsDroppedKillsThreeAndCostsTheRestATurn) {
    auto game = ScriptedSiege::begun({.outside = {men(12, 25, 40)},
                                      .inside = {men_on(4, "front")},
                                      .train = {"buy ram 1", "crew B1 E1"}});
    game.rolls("G1", "3").order("batter B1 front 3").turns(1);
    EXPECT_THAT(game.state("B1"), testing::StartsWith("9/12; unformed"));
    EXPECT_EQ(game.turns(1).depth("front", 3), 0.0625);
    EXPECT_FALSE(game.unit("B1").is_unformed);
    EXPECT_EQ(game.turns(1).depth("front", 3), 0.125);
    EXPECT_EQ(game.dice_of("G1", "hits"), "1 for 3+, 1 for 3+");
}

TEST(MarnonWalls, MA27_ArchersDropOrShootAsTheirPlayerChooses) {
    const auto dice_after = [](const std::string& order) {
        auto game = ScriptedSiege::begun({.outside = {men(12, 25, 40, full_armour)},
                                          .inside = {men_on(2, "front", archers)},
                                          .train = {"buy ram 1", "crew B1 E1"}});
        game.order("batter B1 front 3").defend(order).turns(3);
        return game.dice_of("G1", "hits") + " / " + game.dice_of("G1", "kills");
    };
    EXPECT_EQ(dice_after("drop G1 B1"), "1 for 3+, 1 for 3+ / ");
    EXPECT_EQ(dice_after("shoot G1 B1"), " / 2 for 6+, 2 for 6+, 2 for 6+");
}

TEST(MarnonWalls, MA27_AnOrderToDropWaitsUntilTheEnemyIsBelow) {
    auto game = ScriptedSiege::begun({.outside = {men(4, 25, 30, half_armour)},
                                      .inside = {men_on(2, "front", archers), men(2, 25, 50)}});
    EXPECT_EQ(game.hand_over().refused_by("drop G2 B1"), "MA-27");
    EXPECT_EQ(game.defend("drop G1 B1").turns(1).order("move B1 25 39.5").turns(1).dice_of("G1"),
              "1 for 3+");
}

TEST(MarnonWalls, MA10_AGunThatIsGivenNoSpotJoinsTheOthers) {
    auto game = ScriptedSiege::begun({.outside = {men(3, 21, 20), men(3, 29, 20)},
                                      .train = {"buy cannon 2", "crew B1 E1", "crew B2 E2"}});
    EXPECT_EQ(game.order("batter B1 front").order("batter B2 front").turns(1).depth("front", 5),
              0.5);
}

TEST(MarnonWalls, MA36_ACatTurnsWhatIsDroppedButNotTheRamCatcher) {
    auto game =
        ScriptedSiege::begun({.outside = {men(8, 25, 40)},
                              .inside = {men_on(4, "front")},
                              .train = {"buy ram 1", "buy cat 1", "crew B1 E1", "take B1 cat"}});
    EXPECT_EQ(game.order("batter B1 front 3").turns(1).dice_of("G1"), "1 for 6+");
}

TEST(MarnonWalls, MA40_MenStepAsideFromASpotThatIsBatteredDown) {
    auto game = ScriptedSiege::begun({.outside = {men(3, 25, 20)},
                                      .inside = {men_on(8, "front")},
                                      .train = {"buy cannon 1", "crew B1 E1"}});
    EXPECT_EQ(game.order("batter B1 front 3").turns(8).open_spots("front"), "3");
    EXPECT_EQ(game.state("G1"), "8/8; on W1");
    EXPECT_THAT(game.where("G1"), testing::AnyOf("22.0, 40.0 facing 180", "28.0, 40.0 facing 180"));
    EXPECT_EQ(game.refused_by("batter B1 front 3"), "MA-40");
}

}  // namespace
}  // namespace astragal::marnon
