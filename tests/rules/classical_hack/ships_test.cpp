#include <gmock/gmock.h>

#include "rules/classical_hack/siege.hpp"

namespace astragal::classical_hack {
namespace {

using testing::HasSubstr;

TEST(SiegeShips, CH29_AVesselLandsItsUnitByChargingABeach) {
    const Lineup transport{{afloat("barge", 25, 11), on("pikemen", "M1")}};
    Siege game = Siege::begun(transport);
    EXPECT_THAT(game.refusal("charge M1 sea"), HasSubstr("no troops with ladders"));
    game.order("charge M1 quay").rolls("M1", "2").until(Phase::movement);
    EXPECT_EQ(game.state("M2"), "12/12; on M1");
    EXPECT_EQ(game.refused_by("move M2 25 23"), "CH-29");

    game = Siege::begun(transport);
    EXPECT_EQ(game.order("charge M1 quay").rolls("M1", "3").until(Phase::movement).state("M2"),
              "12/12; disordered");
    EXPECT_FALSE(game.battle().coast().is_wet(game.battle().base(game.id("M2")).centre));
}

TEST(SiegeShips, CH29_CH42_AHeldBeachMustBeWonFirst) {
    Siege game = Siege::begun({{afloat("barge", 25, 2), on("pikemen", "M1")},
                               {at("spearmen", 25, 22, "facing = 'south'")}});
    EXPECT_EQ(game.order("charge M1 quay").end_turn().state("M2"),
              "11/12; on M1, disordered, fights T2");
    EXPECT_EQ(game.rolls("M2", "1").rolls("T2", "00").rolls("T2", "6 6").end_turn().state("M2"),
              "10/12");
}

TEST(SiegeShips, CH30_AWarshipSinksABargeAndRisksItself) {
    Siege game =
        Siege::begun({{at("warship", 70, 10)}, {at("barge", 65, 10), on("spearmen", "T2")}});
    game.order("charge M1 T2").rolls("M1", "1").rolls("M1", "0").end_turn();
    EXPECT_EQ(game.state("T2"), "6/6 crew; destroyed");
    EXPECT_EQ(game.state("T3"), "12/12; drowned");
    EXPECT_EQ(game.state("M1"), "8/8 crew; destroyed");
    EXPECT_EQ(game.dice_of("T2"), "");
}

TEST(SiegeShips, CH31_AVesselRollsOnEnteringShoalsAndNotWithinThem) {
    for (const char* ground : {"shoals", "harbour"}) {
        const Lineup lineup{.macedon = {at("warship", 70, 10)},
                            .terrain = area(ground, 45, 0, 68, 20)};
        Siege game = Siege::begun(lineup);
        game.until(Phase::movement).rolls("M1", "9").order("move M1 62 10").end_turn();
        EXPECT_EQ(game.until(Phase::movement).order("move M1 55 10").dice_of("M1"), "1 for 10+")
            << ground;
        game = Siege::begun(lineup);
        EXPECT_EQ(game.until(Phase::movement).rolls("M1", "0").order("move M1 62 10").state("M1"),
                  "8/8 crew; destroyed");
    }
}

TEST(SiegeShips, CH32_AllAboardFightAndTheLosersShipIsTaken) {
    Siege game =
        Siege::begun({{at("warship", 70, 10), on("hoplites", "M1")}, {at("warship", 65, 10)}});
    game.order("charge M1 T2")
        .until(Phase::movement)
        .rolls("M1", "50")
        .rolls("T2", "00")
        .rolls("T2", "6 6")
        .end_turn();
    EXPECT_THAT(game.told(), HasSubstr("factor 15 times 20 figures"));
    EXPECT_EQ(game.state("T2"), "5/8 crew; captured");
    EXPECT_EQ(game.state("M2"), "11/12; on M1");
}

TEST(SiegeShips, CH33_AlexandersShipAddsADieForABreachAndHeLandsWithHisMen) {
    Siege game({{afloat("barge", 12, 0), on("ram", "M1"), at("warship", 35, 4),
                 on("hoplites", "M3"), on("alexander", "M3")}});
    EXPECT_EQ(game.refused_by("attach M5 M7"), "CH-33");
    game.end_turn().batters("M2", "sea", "0");
    game.order("charge M3 sea").rolls("M3", "6").rolls("M3", "0").end_turn();
    EXPECT_THAT(game.told(), HasSubstr("gains 10\" for Alexander's haste"));
    EXPECT_EQ(game.state("M5"), "on M4");
    EXPECT_EQ(game.state("M4"), "12/12");
}

TEST(SiegeShips, CH40_ABoomBarsOnlyTheEnemy) {
    Siege game = Siege::begun(
        {.macedon = {at("warship", 61, 15)},
         .tyre = {at("warship", 59, 5)},
         .tyre_works = "{ name = 'Boom', kind = 'boom', from = [60, 20], to = [60, 0] },"});
    EXPECT_EQ(game.until(Phase::movement).refused_by("move M1 53 15"), "CH-39");
    EXPECT_EQ(game.until(Phase::movement, tyre).refusal("move T2 67 5"), "accepted");
}

}  // namespace
}  // namespace astragal::classical_hack
