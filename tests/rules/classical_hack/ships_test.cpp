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

TEST(SiegeShips, CH30_ABargeSinksWhenEachChargedTheOtherWhicheverMovesFirst) {
    for (const bool is_barge_first : {true, false}) {
        Siege game = Siege::begun({{at(is_barge_first ? "barge" : "warship", 70, 10)},
                                   {at(is_barge_first ? "warship" : "barge", 65, 10)}});
        game.order("charge M1 T2").order("done").order("charge T2 M1").end_turn();
        EXPECT_EQ(game.state(is_barge_first ? "M1" : "T2"), "6/6 crew; destroyed");
        EXPECT_EQ(game.dice_of(is_barge_first ? "T2" : "M1", "wrecked"), "1 for 10+");
        EXPECT_THAT(game.told(), testing::Not(HasSubstr("called off")));
    }
}

TEST(SiegeShips, CH30_ABargeBoardsAWarshipThatIsNotChargingIt) {
    Siege game = Siege::begun({{at("barge", 70, 10)}, {at("warship", 65, 10)}});
    EXPECT_EQ(game.order("charge M1 T2").until(Phase::movement).melees(), "M1 on the front of T2");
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

TEST(SiegeShips, CH42_NobodyLandsOrFightsThroughAWallBehindTheBeach) {
    const auto behind_wall_at = [](double y) {
        return Siege::begun(
            {.macedon = {afloat("barge", 25, 2), on("pikemen", "M1")},
             .tyre = {at("spearmen", 25, y + 0.25, "facing = 'south'")},
             .tyre_works = fmt::format("{{ name = 'Inner', kind = 'wall', from = [30, {0}], to = "
                                       "[20, {0}], thickness = 0.5 }},",
                                       y)});
    };
    EXPECT_THAT(behind_wall_at(22.25).refusal("charge M1 quay"), HasSubstr("too little ground"));
    Siege game = behind_wall_at(23);
    EXPECT_EQ(game.order("charge M1 quay").until(Phase::movement).melees(), "");
    EXPECT_EQ(game.where("M2"), "25.0, 22.5 facing 0");
}

TEST(SiegeShips, CH13_AShipRemembersPassengersWhoAreAllDead) {
    Siege game = Siege::begun(
        {{at("warship", 70, 10)}, {at("warship", 65, 10), on("archers", "T2", "figures = 2")}});
    game.order("charge M1 T2").until(Phase::movement).rolls("M1", "1").end_turn();
    // 10, less 3 figures and 2 for losing.
    EXPECT_THAT(game.told(), HasSubstr("tests for losing, for 5 or less"));
}

TEST(SiegeShips, CH33_CH34_JoiningThoseAboardIsJoiningTheirShipsMelee) {
    Siege game = Siege::begun({{at("warship", 70, 10), on("hoplites", "M1"), at("barge", 70, 12.7),
                                on("commander", "M3"), on("alexander", "M3")},
                               {at("warship", 69.5, 10)}});
    EXPECT_EQ(game.order("charge M1 T2").until(Phase::movement).refused_by("attach M4 M2"),
              "CH-33");
    EXPECT_EQ(game.order("attach M5 M2").dice_of("M5"), "1 for 10+");
}

TEST(SiegeShips, CH33_AlexandersUnitCannotStartAshore) {
    Siege game({.macedon = {at("warship", 70, 10), on("hoplites", "M1"), on("alexander", "M2"),
                            at("tower", 70, 30), at("barge", 80, 10)},
                .macedon_keys = "zone = [[60, 0], [100, 0], [100, 60], [60, 60]]"});
    EXPECT_EQ(game.refused_by("deploy M2 70 40"), "CH-33");
    EXPECT_EQ(game.refused_by("board M2 M4"), "CH-33");
    EXPECT_EQ(game.refusal("board M2 M5"), "accepted");
}

TEST(SiegeShips, CH41_MenChangeShipsOnlyAlongside) {
    Siege game = Siege::begun({{at("barge", 70, 10), on("hoplites", "M1"), on("commander", "M1"),
                                at("barge", 70, 13.5), at("barge", 70, 5)}});
    EXPECT_THAT(game.until(Phase::movement).refusal("attach M3 M5"), HasSubstr("open water"));
    EXPECT_THAT(game.refusal("board M2 M5"), HasSubstr("not beside"));
    EXPECT_EQ(game.order("board M2 M4").order("attach M3 M2").state("M2"), "12/12; on M4");
}

}  // namespace
}  // namespace astragal::classical_hack
