#include <gtest/gtest.h>

#include "rules/successors/skirmish.hpp"

namespace astragal::successors {
namespace {

std::string charge_at(const Stand& unit, double gap, const std::string& terrain = "") {
    return Skirmish::begun(face_off(unit, gap, gauls, terrain)).refused_by("charge S1 N1");
}

/// What a charge over 2" kills when two of its four dice score.
int kills_of(const Stand& unit, const std::string& terrain) {
    Skirmish game = Skirmish::begun(face_off(unit, 2, {"gauls", 40}, terrain));
    return game.order("charge S1 N1").rolls("S1", "6611").end_turn().lost("N1");
}

/// North's `unit` is on hold `gap` inches off, and South is about to manoeuvre.
Skirmish watched(const Stand& mover, double gap, const Stand& unit) {
    Skirmish game = Skirmish::begun(face_off(mover, gap, unit));
    game.until(Phase::charge, Side::second).order("hold N1").until(Phase::manoeuvre);
    return game;
}

TEST(Charge, SU3_ReachesOneAndAHalfMoves) {
    for (const auto& [unit, reach] : {std::pair(gauls, 9.0), {horse, 13.5}, {phalanx, 9.0}}) {
        EXPECT_EQ(charge_at(unit, reach), "accepted") << unit.troop;
        EXPECT_EQ(charge_at(unit, reach + 0.1), "SU-3") << unit.troop;
    }
    Skirmish game = Skirmish::begun(face_off(gauls, 9, gauls));
    EXPECT_EQ(game.order("charge S1 N1").where("S1"), "30.0, 29.0 facing 0");
    EXPECT_EQ(game.melees(), "S1 on the front of N1");
}

TEST(Charge, SU3_ThePivotIsFree) {
    // With its back to the enemy, its rear edge is at y = 22.36.
    Skirmish game = Skirmish::begun(face_off({"gauls", 8, 30, 20, "facing = 180"}, 11.36, gauls));
    EXPECT_EQ(game.order("charge S1 N1").where("S1"), "30.0, 31.4 facing 0");
}

TEST(Charge, SU5_APhalanxHasNoExtraReachInRoughGround) {
    // Its normal 6", halved by the ground; Gauls keep their 9", halved.
    EXPECT_EQ(charge_at(phalanx, 3, everywhere("rough")), "accepted");
    EXPECT_EQ(charge_at(phalanx, 3.1, everywhere("rough")), "SU-5");
    EXPECT_EQ(charge_at(gauls, 4.5, everywhere("rough")), "accepted");
    EXPECT_EQ(charge_at({"peltasts-1", 8}, 9, everywhere("rough")), "accepted");
}

TEST(Charge, SU5_RoughGroundOnTheWayCostsTheBonus) {
    const std::string strip = area("rough", 0, 19, 60, 19.5);
    EXPECT_EQ(kills_of(phalanx, ""), 4);
    EXPECT_EQ(kills_of(phalanx, everywhere("rough")), 2);
    EXPECT_EQ(kills_of(phalanx, strip), 2);
    EXPECT_EQ(kills_of(horse, strip), 3);  // The melee is in the open, so +1 against infantry.
    EXPECT_EQ(kills_of(gauls, strip), 4);
}

TEST(Charge, SU6_CavalryReachContactInRoughGroundAtHalfPaceWithNoBonus) {
    EXPECT_EQ(charge_at(horse, 4.5, everywhere("rough")), "accepted");
    EXPECT_EQ(charge_at(horse, 4.6, everywhere("rough")), "SU-5");
    EXPECT_EQ(kills_of(horse, everywhere("rough")), 2);
}

TEST(Hold, SU7_ChargesAnEnemyThatComesWithinANormalMove) {
    Skirmish game = watched(gauls, 10, gauls);
    game.order("advance S1 4");
    EXPECT_EQ(game.battle().deciding(), Side::second);
    EXPECT_EQ(game.refused_by("advance N1"), "SU-7");
    EXPECT_EQ(game.order("charge N1 S1").melees(), "N1 on the front of S1");
    EXPECT_EQ(game.battle().deciding(), Side::first);
    EXPECT_EQ(game.rolls("N1", "6111").end_turn().lost("S1"), 2);

    EXPECT_EQ(watched(gauls, 10, gauls).order("advance S1 3.9").battle().deciding(), Side::first);
}

TEST(Hold, SU7_ShootsAnEnemyThatComesWithinRange) {
    Skirmish game = watched(gauls, 16, archers);
    game.order("advance S1 4").rolls("N1", "5511").order("shoot N1 S1");
    EXPECT_EQ(game.lost("S1"), 2);
    EXPECT_EQ(watched(gauls, 16, archers).order("advance S1 3.9").battle().deciding(), Side::first);
}

TEST(Hold, SU7_AnswersAMarchToo) {
    Skirmish game = watched({"gauls", 8, 30, 20, "formation = 'column'"}, 16, gauls);
    game.until(Phase::march).order("advance S1").order("charge N1 S1");
    EXPECT_EQ(game.melees(), "N1 on the front of S1");
}

TEST(Hold, SU7_OnlyHoldersAnswerAndOnlyTheMover) {
    Skirmish game = Skirmish::begun(
        {{gauls, {"gauls", 8, 25, 25}}, {{"gauls", 8, 30, 28}, {"gauls", 8, 34, 28}}});
    game.until(Phase::charge, Side::second).order("hold N1").until(Phase::manoeuvre);
    game.order("advance S1 4");
    EXPECT_EQ(game.refused_by("charge N2 S1"), "SU-7");
    EXPECT_EQ(game.refused_by("charge N1 S2"), "SU-7");
    EXPECT_EQ(game.order("done").battle().deciding(), Side::first);
    EXPECT_EQ(game.clock().phase, Phase::manoeuvre);
}

TEST(Hold, SU42_LastsForOneTurnOrOneUse) {
    Skirmish lapsed = watched(gauls, 10, gauls);
    lapsed.end_turn().until(Phase::manoeuvre).order("advance S1");
    EXPECT_EQ(lapsed.battle().deciding(), Side::first);

    Skirmish used = watched({"gauls", 8, 30, 20, "formation = 'column'"}, 10, {"peltasts-1", 8});
    used.order("advance S1 4").order("shoot N1 S1").until(Phase::march).order("advance S1 2");
    EXPECT_EQ(used.battle().deciding(), Side::first);
}

TEST(Charge, SU42_UsingTheChargePhaseForfeitsTheManoeuvre) {
    const Stand column{"light-cavalry-bow", 4, 30, 20, "formation = 'column'"};
    const Stand marcher{"gauls", 8, 60, 20, "formation = 'column'"};
    for (const char* command : {"hold S1", "raid S1 N1", "charge S1 N1"}) {
        // The archers flee, so the charge leaves no melee.
        Skirmish game = Skirmish::begun({{column, marcher}, {{"psiloi-bow", 4, 30, 31}}});
        EXPECT_EQ(game.order(command).refused_by("hold S1"), "SU-42") << command;
        EXPECT_EQ(game.melees(), "");
        EXPECT_EQ(game.until(Phase::manoeuvre).refused_by("move S1 30 19"), "SU-42") << command;
        EXPECT_EQ(game.refused_by("form S1 line"), "SU-42") << command;
        EXPECT_EQ(game.until(Phase::march).refused_by("advance S1"), "SU-42") << command;
    }
    Skirmish fled = Skirmish::begun(face_off(gauls, 4, archers));
    fled.order("charge S1 N1").until(Phase::manoeuvre, Side::second);
    EXPECT_EQ(fled.refused_by("advance N1"), "SU-42");
}

TEST(Charge, SU42_AUnitInMeleeOnlyFightsUntilItsEnemiesAreGone) {
    Skirmish game = Skirmish::begun(face_off(gauls, 2, {"gauls", 4}));
    game.order("charge S1 N1").end_turn();
    EXPECT_EQ(game.refused_by("hold S1"), "SU-42");
    EXPECT_EQ(game.until(Phase::manoeuvre).refused_by("move S1 30 20"), "SU-42");
    EXPECT_EQ(game.refused_by("about S1"), "SU-42");
    EXPECT_EQ(game.rolls("S1", "6666").end_turn().status("N1"), "destroyed");
    EXPECT_EQ(game.until(Phase::manoeuvre).refused_by("advance S1"), "accepted");
}

TEST(Charge, SU43_TheChargersPlaceDecidesWhichSideItStrikes) {
    // The target covers x 28.4 to 31.6 and y 30 to 32.4.
    const auto struck = [](double x, double y, const char* facing) {
        Skirmish game = Skirmish::begun({{{"gauls", 8, x, y, facing}}, {{"gauls", 8, 30, 30}}});
        game.order("charge S1 N1");
        return game.melees() + " at " + game.where("S1");
    };
    EXPECT_EQ(struck(25, 29, "facing = 90"), "S1 on the front of N1 at 30.0, 30.0 facing 0");
    EXPECT_EQ(struck(25, 31, "facing = 90"), "S1 on the flank of N1 at 28.4, 31.0 facing 90");
    EXPECT_EQ(struck(35, 31, "facing = 270"), "S1 on the flank of N1 at 31.6, 31.0 facing 270");
    EXPECT_EQ(struck(26, 34, "facing = 135"), "S1 on the flank of N1 at 28.4, 31.6 facing 90");
    EXPECT_EQ(struck(27, 36, "facing = 135"), "S1 on the rear of N1 at 30.0, 32.4 facing 180");
}

TEST(Charge, SU43_LinesUpAsFullyAsRoomAndReachAllow) {
    const auto lined_up = [](double gap) {
        return Skirmish::begun(face_off({"gauls", 8, 32, 20}, gap, gauls))
            .order("charge S1 N1")
            .where("S1");
    };
    EXPECT_EQ(lined_up(5), "30.0, 25.0 facing 0");
    EXPECT_EQ(lined_up(9), "32.0, 29.0 facing 0");

    // Two units share a front of 4.72": the second takes what the first leaves.
    Skirmish game =
        Skirmish::begun({{{"gauls", 8, 28, 20}, {"gauls", 8, 33, 20}}, {{"gauls", 12, 30, 25}}});
    game.order("charge S1 N1").order("charge S2 N1");
    EXPECT_EQ(game.where("S1"), "29.2, 25.0 facing 0");
    EXPECT_EQ(game.where("S2"), "32.4, 25.0 facing 0");
}

TEST(Charge, SU43_IsMeasuredAtTheChargersCentre) {
    // The corners are 8.9" apart, but the centre has 9.6" to go to bring one figure into contact.
    Skirmish game = Skirmish::begun(face_off({"gauls", 8, 40.85, 20}, 4.5, gauls));
    EXPECT_EQ(game.refused_by("charge S1 N1"), "SU-43");
}

TEST(Charge, SU43_TheGroundUnderTheTargetIsTheGroundOfTheMelee) {
    const Stand peltasts{"peltasts-1", 8};
    EXPECT_EQ(kills_of(peltasts, area("rough", 0, 22.5, 60, 40)), 4);
    EXPECT_EQ(kills_of(peltasts, area("rough", 0, 0, 60, 22.5)), 2);
}

TEST(Charge, SU43_AUnitStrikesTheOneItChargedOrElseTheFirstOnItsFront) {
    const Lineup lineup{
        {{"gauls", 8, 22, 31, "facing = 90"}, {"gauls", 8, 28, 25}, {"gauls", 8, 32, 25}},
        {{"gauls", 16, 30, 30}}};
    Skirmish game = Skirmish::begun(lineup);
    game.order("charge S1 N1").order("charge S2 N1").order("charge S3 N1");
    game.rolls("N1", "61111111").end_turn();
    EXPECT_EQ(std::tuple(game.lost("S1"), game.lost("S2"), game.lost("S3")), std::tuple(0, 1, 0));

    Skirmish charger =
        Skirmish::begun({{gauls}, {{"gauls", 8, 30, 25}, {"gauls", 8, 36, 23.5, "facing = 270"}}});
    charger.order("charge S1 N1").until(Phase::charge, Side::second).order("charge N2 S1");
    charger.rolls("S1", "6111").end_turn();
    EXPECT_EQ(std::pair(charger.lost("N1"), charger.lost("N2")), std::pair(2, 0));
}

TEST(Charge, SU40_IsBarredByUnitsAndImpassableGround) {
    EXPECT_EQ(charge_at(gauls, 6, area("impassable", 20, 21, 40, 22)), "SU-40");
    const Stand target{"gauls", 8, 30, 28};
    EXPECT_EQ(
        Skirmish::begun({{gauls, {"gauls", 16, 30, 24}}, {target}}).refused_by("charge S1 N1"),
        "SU-40");
    EXPECT_EQ(
        Skirmish::begun({{gauls}, {target, {"gauls", 16, 30, 22}}}).refused_by("charge S1 N1"),
        "SU-40");
}

TEST(Charge, SU17_CrewsCannotFightAndRunFromACharge) {
    Skirmish game = Skirmish::begun(face_off(gauls, 4, {"ballista", 3}));
    EXPECT_EQ(game.order("charge S1 N1").status("N1"), "abandoned");
    EXPECT_EQ(game.end_turn().dice_of("N1") + game.dice_of("S1"), "");
    EXPECT_EQ(charge_at({"ballista", 3}, 1), "SU-17");
}

TEST(Charge, SU25_PsiloiChargeAndStandOnlyInRoughGround) {
    EXPECT_EQ(charge_at(archers, 4), "SU-25");
    EXPECT_EQ(charge_at(archers, 4, everywhere("woods")), "accepted");
    Skirmish game = Skirmish::begun(face_off(gauls, 4, archers, everywhere("rough")));
    EXPECT_EQ(game.order("charge S1 N1").where("N1"), "30.0, 24.0 facing 180");
    EXPECT_EQ(game.rolls("N1", "44").end_turn().lost("S1"), 2);
}

TEST(Flight, SU25_PsiloiFleeInTheOpenAndRollNoDiceIfCaught) {
    Skirmish game = Skirmish::begun(face_off(horse, 4, {"psiloi-bow", 8}));
    EXPECT_EQ(game.order("charge S1 N1").where("N1"), "30.0, 33.0 facing 180");
    EXPECT_EQ(game.melees(), "S1 on the front of N1");
    EXPECT_EQ(game.end_turn().dice_of("N1"), "");
    EXPECT_EQ(game.lost("N1"), 1);
}

TEST(Flight, SU30_CavalryFleeFromElephantsAndWillNotChargeThem) {
    Skirmish game = Skirmish::begun(face_off({"elephants", 1}, 10, horse));
    EXPECT_EQ(game.order("charge S1 N1").where("N1"), "30.0, 43.5 facing 180");
    EXPECT_EQ(game.melees(), "");
    EXPECT_EQ(Skirmish::begun(face_off(horse, 10, {"elephants", 1})).refused_by("charge S1 N1"),
              "SU-30");
    Skirmish screened =
        Skirmish::begun({{horse}, {{"gauls", 8, 30, 28}, {"elephants", 1, 30, 33}}});
    EXPECT_EQ(screened.refused_by("charge S1 N1"), "SU-30");
}

TEST(Flight, SU45_AChargerThatCannotCatchHaltsWhereItsTargetStood) {
    Skirmish game = Skirmish::begun(face_off(horse, 5, archers));
    EXPECT_EQ(game.order("charge S1 N1").where("N1"), "30.0, 34.0 facing 180");
    EXPECT_EQ(game.where("S1"), "30.0, 25.0 facing 0");
    EXPECT_EQ(game.melees(), "");
}

TEST(Flight, SU45_RunsAwayFromTheChargerWhicheverWayThatIs) {
    // The two centres are level, at y = 31.18.
    Skirmish game =
        Skirmish::begun({{{"gauls", 8, 24, 31.18, "facing = 90"}}, {{"psiloi-bow", 4, 30, 30}}});
    EXPECT_EQ(game.order("charge S1 N1").where("N1"), "39.0, 30.0 facing 180");
}

TEST(Flight, SU45_PassesThroughFriendsAndClearsThem) {
    const auto fled_past = [](double y) {
        Skirmish game =
            Skirmish::begun({{gauls}, {{"psiloi-bow", 4, 30, 25}, {"gauls", 8, 30, y}}});
        return game.order("charge S1 N1").where("N1");
    };
    EXPECT_EQ(fled_past(29), "30.0, 34.0 facing 180");
    EXPECT_EQ(fled_past(34), "30.0, 36.4 facing 180");
}

TEST(Flight, SU45_SwervesRoundEnemies) {
    Skirmish game = Skirmish::begun({{gauls, {"gauls", 2, 30, 34}}, {{"psiloi-bow", 4, 30, 25}}});
    const Vec run =
        game.order("charge S1 N1").battle().stance(game.id("N1")).at.vec() - Vec{30, 25};
    EXPECT_NEAR(norm(run), 9, 0.01);
    EXPECT_GT(run.y, 6);
    EXPECT_GT(std::abs(run.x), 2);
}

TEST(Flight, SU45_TroopsInGoodOrderStopAtTheTableEdge) {
    Skirmish game = Skirmish::begun(face_off({"gauls", 8, 30, 62}, 4, archers));
    EXPECT_EQ(game.order("charge S1 N1").where("N1"), "30.0, 69.6 facing 180");
    EXPECT_EQ(game.melees(), "S1 on the front of N1");
}

TEST(Raid, SU4_SharesOneChargeMoveBetweenClosingAndRunningBack) {
    const Lineup lineup = face_off({"psiloi-javelin", 4}, 10, gauls);
    Skirmish game = Skirmish::begun(lineup);
    EXPECT_EQ(game.rolls("S1", "5611").order("raid S1 N1").lost("N1"), 2);
    EXPECT_EQ(game.where("S1"), "30.0, 20.0 facing 0");
    EXPECT_EQ(Skirmish::begun(lineup).order("raid S1 N1 5").where("S1"), "30.0, 19.0 facing 0");
    EXPECT_EQ(Skirmish::begun(lineup).refused_by("raid S1 N1 5.1"), "SU-4");

    const auto raid_at = [](double gap) {
        return Skirmish::begun(face_off({"light-cavalry-javelin", 4}, gap, gauls));
    };
    EXPECT_EQ(raid_at(18).order("raid S1 N1").where("S1"), "30.0, 26.0 facing 0");
    EXPECT_EQ(raid_at(24).order("raid S1 N1").where("S1"), "30.0, 38.0 facing 0");
    EXPECT_EQ(raid_at(24.1).refused_by("raid S1 N1"), "SU-4");
}

TEST(Raid, SU4_IsForSkirmishersWithMissilesAndTakesTheTurnsShot) {
    const auto raid_by = [](const char* troop) {
        return Skirmish::begun(face_off({troop, 4}, 7, gauls)).refused_by("raid S1 N1");
    };
    EXPECT_EQ(raid_by("peltasts-1"), "SU-4");
    EXPECT_EQ(raid_by("light-cavalry-lance"), "SU-15");
    Skirmish game = Skirmish::begun({{archers, {"psiloi-bow", 4, 35, 20}}, {{"gauls", 8, 30, 30}}});
    EXPECT_EQ(game.order("raid S1 N1").until(Phase::shooting).refused_by("shoot S1 N1"), "SU-13");
}

TEST(Chariots, SU31_AreAbandonedAfterContactWithAnEngine) {
    Skirmish game = Skirmish::begun(face_off({"scythed-chariots", 1}, 10, {"ballista", 3}));
    game.order("charge S1 N1");
    EXPECT_EQ(game.status("N1"), "abandoned");
    EXPECT_EQ(game.status("S1"), "abandoned");
}

TEST(Chariots, SU31_AreAbandonedAfterRidingDownRouters) {
    // N1 routs 9" in the march phase, and from there a second 9" does not outrun 18".
    Skirmish game =
        Skirmish::begun({{gauls, {"scythed-chariots", 1, 35, 30}}, {{"gauls", 8, 30, 22}}});
    game.order("charge S1 N1").rolls("S1", "6611").rolls("N1", "1111").rolls("N1", "1").end_turn();
    EXPECT_EQ(game.order("charge S2 N1").status("N1"), "destroyed");
    EXPECT_EQ(game.status("S2"), "abandoned");
}

}  // namespace
}  // namespace astragal::successors
