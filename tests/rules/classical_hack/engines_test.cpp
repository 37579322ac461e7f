#include <gmock/gmock.h>

#include "rules/classical_hack/siege.hpp"
#include "support/run.hpp"

namespace astragal::classical_hack {
namespace {

using testing::HasSubstr;

std::string shot_at(const std::string& shooter, double gap) {
    return Siege::begun({{shooter}, {at("spearmen", 70 - gap, 40)}})
        .until(Phase::shooting)
        .refused_by("shoot M1 T2");
}

/// What the log says of one shot by M1, which is a miss.
std::string told_of(const Lineup& lineup, const std::string& shot) {
    return Siege::begun(lineup).until(Phase::shooting).order(shot).told();
}

TEST(SiegeEngines, CH5_EachWeaponHasItsRange) {
    for (const auto& [shooter, range] : {std::pair(at("archers", 70, 40), 12.0),
                                         {at("slingers", 70, 40), 6.0},
                                         {at("ballista", 70, 40, "weight = 'light'"), 12.0},
                                         {at("ballista", 70, 40), 18.0},
                                         {at("ballista", 70, 40, "weight = 'heavy'"), 24.0}}) {
        EXPECT_EQ(shot_at(shooter, range), "accepted") << shooter;
        EXPECT_EQ(shot_at(shooter, range + 0.1), "CH-5") << shooter;
    }
}

TEST(SiegeEngines, CH6_CH28_ABatteryShootsOnceAndFarInOneDirection) {
    Siege game =
        Siege::begun({{at("spearmen", 78, 22), at("spearmen", 78.5, 26), afloat("barge", 40, 5)},
                      {on("battery", "tower", "facing = 'east', weight = 'light'")}});
    game.until(Phase::shooting, tyre);
    EXPECT_EQ(game.refused_by("shoot T2 M2"), "CH-6");
    EXPECT_EQ(game.refused_by("bombard T2 M3"), "CH-28");
    EXPECT_THAT(game.order("shoot T2 M1").refusal("shoot T2 M1"), HasSubstr("has shot this turn"));
}

TEST(SiegeEngines, CH8_AShipThatMovedSpoilsItsBallistasAim) {
    Siege game = Siege::begun({{afloat("barge", 15, 10), on("ballista", "M1")}});
    // 9, +2 for ball and -2 for the wall.
    EXPECT_THAT(game.until(Phase::shooting).order("bombard M2 sea").told(),
                HasSubstr("factor 11 times 5"));
    game.until(Phase::movement).order("move M1 15 11").end_turn();
    EXPECT_THAT(game.until(Phase::shooting).order("bombard M2 sea").told(),
                HasSubstr("factor 9 times 5"));
}

TEST(SiegeEngines, CH9_HitsOnItsCrewWeakenABallista) {
    Siege game = Siege::begun(face_off("archers", 10, "ballista"));
    game.until(Phase::shooting).rolls("M1", "56").order("shoot M1 T2").until(Phase::shooting, tyre);
    EXPECT_THAT(game.order("shoot T2 M1").told(), HasSubstr("factor 12 times 4 figures"));
}

TEST(SiegeEngines, CH19_EachRamKeepsItsOwnCountAndAChangeOfTargetLosesIt) {
    Siege game = Siege::begun({{at("ram", 42, 38), at("ram", 42, 30)}});
    game.batters("M1", "land", "9").until(Phase::melee).rolls("M2", "9").order("batter M2 land");
    game.batters("M1", "land", "8");
    EXPECT_EQ(game.state("land"),
              "standing; of the compound, 2 tries by M1, who needs 8+, 1 try by M2, who needs 9+");
    game.batters("M1", "gate", "9").batters("M1", "land", "9").batters("M1", "land", "9");
    EXPECT_EQ(game.dice_of("M1"), "1 for 10+, 1 for 9+, 1 for 10+, 1 for 10+, 1 for 9+");
    EXPECT_EQ(game.state("land"), "breached; of the compound");
}

TEST(SiegeEngines, CH19_ATurnWithNoAttackStartsTheCountAgain) {
    Siege game = Siege::begun({{at("ram", 42, 30), at("ballista", 55, 35)}});
    const auto attack = [&] {
        game.until(Phase::shooting).rolls("M2", "1").rolls("M2", "1").order("bombard M2 land");
        game.batters("M1", "land", "1");
    };
    attack();
    attack();
    EXPECT_EQ(game.end_turn().state("land"), "standing; of the compound");
    attack();
    EXPECT_EQ(game.dice_of("M1"), "1 for 10+, 1 for 9+, 1 for 10+");
    EXPECT_EQ(game.dice_of("M2", "destroys"), "1 for 10+, 1 for 9+, 1 for 10+");
}

TEST(SiegeEngines, CH19_ArrowsNeitherBreakNorKeepUpACountOfStones) {
    Siege game =
        Siege::begun({{at("ram", 42, 30), at("spearmen", 50, 30)}, {on("archers", "land")}});
    for (int turn = 0; turn < 2; ++turn) {
        game.until(Phase::shooting, tyre).order("shoot T2 M2");
        game.until(Phase::melee, tyre).order("drop T2 M1").end_turn();
    }
    game.until(Phase::shooting, tyre).order("shoot T2 M1").end_turn();
    EXPECT_EQ(game.until(Phase::melee, tyre).order("drop T2 M1").dice_of("T2", "destroys"),
              "1 for 10+, 1 for 9+, 1 for 10+");
}

TEST(SiegeEngines, CH20_ARamNeedsAWallInTouchAndTriesOnceATurn) {
    Siege game = Siege::begun({{at("ram", 42, 30), at("ram", 43.1, 34)}, {at("spearmen", 60, 50)}});
    game.until(Phase::melee);
    EXPECT_THAT(game.refusal("batter M2 land"), HasSubstr("must be within 1\""));
    EXPECT_THAT(game.refusal("batter M1 T2"), HasSubstr("a ram is for a gate, wall or tower"));
    EXPECT_EQ(game.order("batter M1 land").refused_by("batter M1 land"), "CH-19");
}

TEST(SiegeEngines, CH20_StonesWreckARamButNotAShed) {
    Siege game = Siege::begun({{at("ram", 42, 30), at("shed", 42, 34)}, {on("spearmen", "land")}});
    EXPECT_EQ(game.until(Phase::melee, tyre).refused_by("drop T2 M2"), "CH-20");
    EXPECT_EQ(game.rolls("T2", "0").order("drop T2 M1").state("M1"), "5/5 crew; destroyed");
}

TEST(SiegeEngines, CH21_CH27_FendersSpoilTheShotAndAMissKeepsTheCount) {
    Siege game = Siege::begun({{at("ballista", 55, 30)}});
    game.until(Phase::shooting).rolls("M1", "55").rolls("M1", "9").order("bombard M1 land");
    EXPECT_EQ(game.until(Phase::movement, tyre).order("pad land").refused_by("pad gate"), "CH-27");
    game.end_turn().until(Phase::shooting).rolls("M1", "51").order("bombard M1 land").end_turn();
    game.until(Phase::shooting).rolls("M1", "50").rolls("M1", "9").order("bombard M1 land");
    EXPECT_EQ(game.dice_of("M1", "destroys"), "1 for 10+, 1 for 9+");
    EXPECT_EQ(game.state("land"), "breached; of the compound");
}

TEST(SiegeEngines, CH21_BallDestroysAVesselOrEngineOnlyByTheDie) {
    for (const auto& [target, crew] : {std::pair(at("barge", 62, 17), 6), {at("ram", 60, 25), 5}}) {
        Siege game = Siege::begun({{at("ballista", 70, 25)}, {target}});
        const auto hit = [&](const char* die) {
            game.until(Phase::shooting).rolls("M1", "1").rolls("M1", die).order("bombard M1 T2");
            return game.battle().unit(game.id("T2")).figures;
        };
        // Each hit is for two, until one is left.
        for (const int left : {crew - 2, crew - 4, 1, 1}) {
            EXPECT_EQ(hit("1"), left) << target;
            EXPECT_TRUE(game.end_turn().battle().unit(game.id("T2")).is_present()) << target;
        }
        hit("6");
        EXPECT_THAT(game.state("T2"), HasSubstr("destroyed"));
    }
}

TEST(SiegeEngines, CH4_NoShotIsToldAsTakingMoreThanIsLeft) {
    Siege game = Siege::begun({{at("archers", 70, 40)}, {at("spearmen", 60, 40, "figures = 1")}});
    EXPECT_THAT(game.until(Phase::shooting).rolls("M1", "1").order("shoot M1 T2").told(),
                HasSubstr("for 1 casualty, which is all that it can take"));
}

TEST(SiegeEngines, CH28_EachTowerOfTyreHasOneBattery) {
    const Battle battle = battle_of(test::run_line("scenarios tyre").out);
    std::vector<std::ptrdiff_t> batteries;
    for (const UnitId work : battle.setup().works) {
        if (battle.muster(work).work != Work::tower) continue;
        batteries.push_back(std::ranges::count_if(battle.forces().riders(work), [&](UnitId id) {
            return battle.muster(id).has(Trait::battery);
        }));
    }
    EXPECT_THAT(batteries, testing::ElementsAre(1, 1, 1, 1, 1, 1));
}

TEST(SiegeEngines, CH40_AWallBlocksSightAndFallsWithThoseOnIt) {
    Siege game = Siege::begun({{at("ram", 42, 26), at("archers", 46, 33)},
                               {on("spearmen", "land"), at("spearmen", 37, 33)}});
    EXPECT_EQ(game.until(Phase::shooting).refused_by("shoot M2 T3"), "CH-40");
    EXPECT_EQ(game.batters("M1", "land", "0").state("T2"), "12/12; destroyed");
    EXPECT_EQ(game.until(Phase::shooting).refusal("shoot M2 T3"), "accepted");
}

TEST(SiegeEngines, CH44_CoverComesFromWallsShedsMantletsAndDecks) {
    // Archers who stand still have a factor of 7.
    const std::string archers = at("archers", 52, 23);
    EXPECT_THAT(told_of({{archers}, {on("spearmen", "land")}}, "shoot M1 T2"),
                HasSubstr("factor 5 "));
    EXPECT_THAT(told_of({{archers}, {at("spearmen", 48, 28), at("shed", 48, 31)}}, "shoot M1 T2"),
                HasSubstr("factor 5 "));
    EXPECT_THAT(
        told_of({{archers}, {at("spearmen", 48, 28), at("mantlet", 49, 28)}}, "shoot M1 T2"),
        HasSubstr("factor 6 "));
    EXPECT_THAT(told_of({{archers}, {afloat("barge", 52, 2), on("spearmen", "T2")}}, "shoot M1 T3"),
                HasSubstr("factor 6 "));
    EXPECT_THAT(told_of({{archers}, {at("spearmen", 48, 28)}}, "shoot M1 T2"),
                HasSubstr("factor 7 "));
}

}  // namespace
}  // namespace astragal::classical_hack
