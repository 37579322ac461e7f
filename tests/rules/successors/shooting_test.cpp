#include <gtest/gtest.h>

#include "rules/successors/skirmish.hpp"

namespace astragal::successors {
namespace {

const Stand ballista{"ballista", 3};
const Stand catapult{"catapult", 4};
const Stand siege_ballista{"siege-ballista", 6};

/// Adds a shot for each side, far to the east, so that no phase with shooting is passed over.
Skirmish with_other_shots(Lineup lineup) {
    lineup.south.push_back({"psiloi-bow", 4, 105, 30});
    lineup.north.push_back({"psiloi-bow", 4, 105, 40});
    return Skirmish::begun(lineup);
}

Skirmish shooting(const Lineup& lineup) {
    Skirmish game = with_other_shots(lineup);
    game.until(Phase::shooting);
    return game;
}

std::string shot(const Lineup& lineup) {
    return shooting(lineup).refused_by("shoot S1 N1");
}

std::string shot_at(const Stand& unit, double gap, const std::string& terrain = "") {
    return shot(face_off(unit, gap, gauls, terrain));
}

TEST(Shooting, SU2_ShotsInTheShootingPhaseLandAtOnce) {
    Skirmish game = shooting(face_off(archers, 10, archers));
    game.rolls("S1", "6666").order("shoot S1 N1").until(Phase::shooting, Side::second);
    game.rolls("N1", "6661").order("shoot N1 S1").end_turn();
    EXPECT_EQ(game.status("N1"), "destroyed");
    EXPECT_EQ(game.lost("S1"), 3);
}

TEST(Shooting, SU13_OneShotATurnWhichMayWaitForTheMarch) {
    Skirmish spent = shooting(face_off(archers, 10, gauls));
    EXPECT_EQ(spent.order("shoot S1 N1").refused_by("shoot S1 N1"), "SU-13");
    EXPECT_EQ(spent.until(Phase::march).refused_by("shoot S1 N1"), "SU-13");
    EXPECT_EQ(spent.end_turn().until(Phase::shooting).refused_by("shoot S1 N1"), "accepted");

    Skirmish saved = shooting(face_off(archers, 10, gauls));
    EXPECT_EQ(saved.until(Phase::march).rolls("S1", "6611").order("shoot S1 N1").lost("N1"), 2);
    // SU-32: the test for those losses comes in the next rally phase.
    EXPECT_EQ(saved.end_turn().end_turn().dice_of("N1"), "1 for 2+");
}

TEST(Shooting, SU13_EnginesShootOnlyInTheShootingPhase) {
    Skirmish game = with_other_shots(face_off(ballista, 10, gauls));
    EXPECT_EQ(game.refused_by("hold S1"), "SU-13");
    EXPECT_EQ(game.until(Phase::march).refused_by("shoot S1 N1"), "SU-13");
}

TEST(Shooting, SU14_EachWeaponHasItsRange) {
    const std::vector<std::pair<Stand, double>> ranges{{{"peltasts-1", 4}, 6},
                                                       {{"peltasts-2", 4}, 6},
                                                       {{"thracians", 4}, 6},
                                                       {{"psiloi-javelin", 4}, 6},
                                                       {{"psiloi-sling", 4}, 12},
                                                       {{"light-cavalry-javelin", 4}, 6},
                                                       {{"light-cavalry-bow", 4}, 12},
                                                       {archers, 12},
                                                       {ballista, 24},
                                                       {catapult, 36},
                                                       {siege_ballista, 48}};
    for (const auto& [unit, range] : ranges) {
        EXPECT_EQ(shot_at(unit, range), "accepted") << unit.troop;
        EXPECT_EQ(shot_at(unit, range + 0.1), "SU-14") << unit.troop;
    }
    EXPECT_EQ(shot_at(ballista, 0.5), "accepted");
    for (const auto& [unit, least] : {std::pair(catapult, 12.0), {siege_ballista, 24.0}}) {
        EXPECT_EQ(shot_at(unit, least), "accepted") << unit.troop;
        EXPECT_EQ(shot_at(unit, least - 0.1), "SU-14") << unit.troop;
    }
}

TEST(Shooting, SU14_WoodsCutBowsAndSlingsToSixInches) {
    for (const char* troop : {"psiloi-bow", "psiloi-sling", "light-cavalry-bow", "thracians"}) {
        EXPECT_EQ(shot_at({troop, 4}, 6, everywhere("woods")), "accepted") << troop;
        EXPECT_EQ(shot_at({troop, 4}, 6.1, everywhere("woods")), "SU-14") << troop;
    }
    EXPECT_EQ(shot_at(archers, 10, area("woods", 0, 29, 60, 40)), "SU-14");
    EXPECT_EQ(shot_at(archers, 10, area("woods", 0, 0, 60, 21)), "SU-14");
    EXPECT_EQ(shot_at(archers, 10, everywhere("rough")), "accepted");
}

TEST(Shooting, SU14_EnginesCannotShootIntoWoods) {
    for (const Stand& engine : {ballista, catapult, siege_ballista}) {
        EXPECT_EQ(shot_at(engine, 24, area("woods", 0, 43, 60, 50)), "SU-14") << engine.troop;
        EXPECT_EQ(shot_at(engine, 24, area("woods", 0, 0, 60, 21)), "accepted") << engine.troop;
    }
}

TEST(Shooting, SU15_ADieAFigureForOneRankOrTwoKillingOnFive) {
    const std::map<std::string, std::string> dice{
        {"peltasts-1", "3 for 5+"},        {"peltasts-2", "3 for 5+"},
        {"thracians", "3 for 5+"},         {"psiloi-javelin", "6 for 5+"},
        {"psiloi-bow", "6 for 5+"},        {"psiloi-sling", "6 for 5+"},
        {"light-cavalry-bow", "6 for 5+"}, {"light-cavalry-javelin", "6 for 5+"}};
    for (const auto& [troop, rolled] : dice) {
        Skirmish game = shooting(face_off({troop, 9, 30, 20, "front = 3"}, 5, gauls));
        EXPECT_EQ(game.order("shoot S1 N1").dice_of("S1"), rolled) << troop;
    }
    Skirmish thin = shooting(face_off({"psiloi-bow", 5}, 5, gauls));
    EXPECT_EQ(thin.order("shoot S1 N1").dice_of("S1"), "5 for 5+");
    EXPECT_EQ(shot_at(gauls, 5), "SU-15");
}

TEST(Shooting, SU15_ArmourMakesNoDifference) {
    for (const char* troop : {"psiloi-bow", "heavy-cavalry", "elephants"}) {
        Skirmish game = shooting(face_off(archers, 10, {troop, 4}));
        EXPECT_EQ(game.rolls("S1", "3456").order("shoot S1 N1").end_turn().lost("N1"), 2) << troop;
    }
}

TEST(Shooting, SU16_AnEngineRollsForEachOfItsCrewKillingOnFour) {
    for (const Stand& engine : {ballista, catapult, siege_ballista, Stand{"catapult", 2}}) {
        Skirmish game = shooting(face_off(engine, 24, gauls));
        EXPECT_EQ(game.order("shoot S1 N1").dice_of("S1"),
                  fmt::format("{} for 4+", engine.figures));
    }
}

TEST(Shooting, SU16_AnEngineShootsOverUnitsInsideItsLeastRange) {
    const Stand target{"gauls", 8, 30, 44};
    // The screen's rear edge is 2.36" behind its front.
    EXPECT_EQ(shot({{catapult, {"gauls", 8, 30, 34}}, {target}}), "accepted");
    EXPECT_EQ(shot({{catapult, {"gauls", 8, 30, 35}}, {target}}), "SU-44");
    EXPECT_EQ(shot({{catapult}, {target, {"gauls", 8, 30, 25}}}), "accepted");
    EXPECT_EQ(shot({{ballista, {"gauls", 8, 30, 25}}, {target}}), "SU-44");
}

TEST(Shooting, SU44_RangeIsBetweenNearestPoints) {
    // Each is 60 mm wide, so their near corners are 7.2" across and 9.6" along: 12" apart.
    EXPECT_EQ(shot({{archers}, {{"psiloi-bow", 4, 39.56, 29.6}}}), "accepted");
    EXPECT_EQ(shot({{archers}, {{"psiloi-bow", 4, 39.66, 29.6}}}), "SU-14");
}

TEST(Shooting, SU44_OnlySkirmishersShootAllRound) {
    const auto behind = [](const Stand& unit) { return shot({{unit}, {{"gauls", 8, 30, 11}}}); };
    EXPECT_EQ(behind({"psiloi-javelin", 4}), "accepted");
    EXPECT_EQ(behind({"light-cavalry-javelin", 4}), "accepted");
    EXPECT_EQ(behind({"peltasts-1", 4}), "SU-44");
    EXPECT_EQ(behind(ballista), "SU-44");
    EXPECT_EQ(shot({{{"peltasts-1", 4}}, {{"gauls", 8, 36, 17}}}), "SU-44");
    EXPECT_EQ(shot({{{"peltasts-1", 4}}, {{"gauls", 8, 36, 21}}}), "accepted");
}

TEST(Shooting, SU44_AnyPartAheadOfTheFrontEdgeIsATarget) {
    // The target lies alongside, from y = 18.5 to 20.86, with its centre behind the edge.
    EXPECT_EQ(shot({{{"peltasts-1", 4}}, {{"gauls", 8, 36, 18.5}}}), "accepted");
}

TEST(Shooting, SU44_UnitsOfEitherSideBlockSight) {
    const Stand target{"gauls", 8, 30, 30};
    EXPECT_EQ(shot({{archers, {"gauls", 8, 30, 25}}, {target}}), "SU-44");
    EXPECT_EQ(shot({{archers}, {target, {"gauls", 8, 30, 25}}}), "SU-44");
    EXPECT_EQ(shot({{archers, {"gauls", 8, 34, 25}}, {target}}), "accepted");
}

TEST(Shooting, SU44_NobodyShootsIntoOrOutOfAMeleeOrLimbered) {
    Skirmish game = with_other_shots({{{"peltasts-1", 8}, {"psiloi-bow", 4, 36, 20}},
                                      {{"gauls", 8, 30, 25}, {"gauls", 8, 34, 29}}});
    game.order("charge S1 N1").until(Phase::shooting);
    EXPECT_EQ(game.refused_by("shoot S2 N1"), "SU-44");
    EXPECT_EQ(game.refusal("shoot S1 N2"), "S1 (Peltasts I) is in melee (SU-42)");
    EXPECT_EQ(shot_at({"ballista", 3, 30, 20, "formation = 'limbered'"}, 10), "SU-44");
}

TEST(Shooting, SU2_VolleysKillNoMoreThanTheTargetHas) {
    Skirmish game = Skirmish::begun({{archers, {"psiloi-bow", 4, 34, 20}}, {{"gauls", 5, 32, 28}}});
    game.until(Phase::shooting).rolls("S1", "6666").order("shoot S1 N1");
    game.rolls("S2", "6666").order("shoot S2 N1");
    EXPECT_EQ(game.events().back().outcome, 1);
    EXPECT_EQ(game.battle().unit(game.id("N1")).kills_due, 5);
}

}  // namespace
}  // namespace astragal::successors
