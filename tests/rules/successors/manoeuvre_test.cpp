#include <gmock/gmock.h>

#include "rules/successors/skirmish.hpp"

namespace astragal::successors {
namespace {

const Stand column{"gauls", 8, 30, 20, "formation = 'column'"};
const std::string road = "[[table.roads]]\nroute = [[30, 0], [30, 72]]\n";

Skirmish manoeuvring(const Lineup& lineup) {
    Skirmish game = Skirmish::begun(lineup);
    game.until(Phase::manoeuvre);
    return game;
}

Skirmish alone(const Stand& unit, const std::string& terrain = "") {
    return manoeuvring(face_off(unit, 48, gauls, terrain));
}

/// Inches gained by the longest advance.
double advance_of(const Stand& unit, const std::string& terrain = "") {
    Skirmish game = alone(unit, terrain);
    return game.order("advance S1").battle().stance(game.id("S1")).at.y.value() - unit.y;
}

TEST(Manoeuvre, SU10_EachTroopTypeHasItsMove) {
    const std::map<std::string, double> moves{
        {"phalangites-1", 6},      {"phalangites-2", 6},
        {"hoplites", 6},           {"peltasts-1", 6},
        {"peltasts-2", 6},         {"thracians", 6},
        {"psiloi-javelin", 6},     {"psiloi-bow", 6},
        {"psiloi-sling", 6},       {"gauls", 6},
        {"heavy-cavalry", 9},      {"light-cavalry-lance", 12},
        {"light-cavalry-bow", 12}, {"light-cavalry-javelin", 12},
        {"elephants", 9},          {"scythed-chariots", 12}};
    for (const auto& [troop, inches] : moves) {
        EXPECT_NEAR(advance_of({troop, 4}), inches, 0.01) << troop;
    }
    EXPECT_EQ(alone(gauls).refused_by("advance S1 6.1"), "SU-10");
}

TEST(Manoeuvre, SU10_OneMoveAndOneChangeInEitherOrder) {
    for (const auto& [first, second] :
         {std::pair("advance S1 3", "form S1 line 6"), {"form S1 line 6", "advance S1 3"}}) {
        Skirmish game = alone(gauls);
        game.order(first).order(second);
        EXPECT_EQ(game.where("S1"), "30.0, 23.0 facing 0");
        EXPECT_EQ(game.battle().fighter(game.id("S1")).front_rank(), 6);
        EXPECT_EQ(game.refused_by("advance S1 1"), "SU-10");
        EXPECT_EQ(game.refused_by("form S1 column"), "SU-10");
        game.end_turn().until(Phase::manoeuvre).order("advance S1 1").order("form S1 column");
        EXPECT_EQ(game.where("S1"), "30.0, 24.0 facing 0");
    }
}

TEST(Manoeuvre, SU10_AGroupAdvancesLeadersFirst) {
    Skirmish game = manoeuvring({{{"gauls", 8, 30, 17}, gauls}, {{"gauls", 8, 30, 60}}});
    game.order("advance S1,S2");
    EXPECT_EQ(game.where("S1"), "30.0, 23.0 facing 0");
    EXPECT_EQ(game.where("S2"), "30.0, 26.0 facing 0");
}

TEST(Manoeuvre, SU8_AColumnGoesDoubleOrTripleOnARoad) {
    EXPECT_NEAR(advance_of(column), 12, 0.01);
    EXPECT_NEAR(advance_of(column, road), 18, 0.01);
    EXPECT_NEAR(advance_of(gauls, road), 6, 0.01);
    EXPECT_EQ(alone(column, road).refused_by("move S1 36 35"), "SU-39");
}

TEST(Manoeuvre, SU8_AColumnKeepsItsRoadPaceAsFarAsTheRoadRunsStraight) {
    // The road is 3" wide, so it bears the centre from y = 17.64 to 31.5.
    const std::string bend = "[[table.roads]]\nroute = [[30, 0], [30, 30], [60, 30]]\n";
    EXPECT_NEAR(advance_of(column, bend), 13.86, 0.5);
    EXPECT_NEAR(advance_of(column, bend + everywhere("woods")), 13.86, 0.5);
}

TEST(Manoeuvre, SU8_MountainsHalveEveryone) {
    EXPECT_NEAR(advance_of(gauls, everywhere("mountain")), 3, 0.01);
    EXPECT_NEAR(advance_of({"psiloi-bow", 4}, everywhere("mountain")), 3, 0.01);
    EXPECT_NEAR(advance_of(column, everywhere("mountain")), 6, 0.01);
}

TEST(Manoeuvre, SU9_RoughGroundAndWoodsHalveAllButLightInfantry) {
    const std::map<std::string, double> moves{
        {"gauls", 3},      {"hoplites", 3},  {"elephants", 4.5}, {"scythed-chariots", 6},
        {"peltasts-1", 6}, {"thracians", 6}, {"psiloi-sling", 6}};
    for (const auto& [troop, inches] : moves) {
        EXPECT_NEAR(advance_of({troop, 4}, everywhere("rough")), inches, 0.01) << troop;
        EXPECT_NEAR(advance_of({troop, 4}, everywhere("woods")), inches, 0.01) << troop;
    }
}

TEST(Manoeuvre, SU6_CavalryGoAtHalfSpeedInRoughGround) {
    EXPECT_NEAR(advance_of({"heavy-cavalry", 4}, everywhere("rough")), 4.5, 0.01);
    EXPECT_NEAR(advance_of({"light-cavalry-bow", 4}, everywhere("rough")), 6, 0.01);
}

TEST(Manoeuvre, SU11_StaysTwoInchesFromTheEnemy) {
    Skirmish game = manoeuvring(face_off(gauls, 5, gauls));
    EXPECT_EQ(game.refused_by("move S1 30 23.1"), "SU-11");
    EXPECT_EQ(game.order("advance S1").where("S1"), "30.0, 23.0 facing 0");
}

TEST(Manoeuvre, SU11_HoldsOnTheWayAndForAChangeOfFormation) {
    // Both ends of this ride are clear, but it passes 1" from the enemy's side.
    Skirmish ride = manoeuvring({{{"light-cavalry-lance", 4}}, {{"psiloi-javelin", 4, 33.36, 23}}});
    EXPECT_EQ(ride.refused_by("move S1 30 32"), "SU-11");
    // Side by side and 2.85" apart; twice as wide, they would be 1.28" apart.
    Skirmish beside = manoeuvring({{gauls}, {{"gauls", 8, 36, 19}}});
    EXPECT_EQ(beside.refused_by("form S1 line 8"), "SU-11");
}

TEST(Manoeuvre, SU11_OneThatStartsNearerMayMoveButNoNearer) {
    const Lineup close = face_off(gauls, 1, gauls);
    EXPECT_EQ(manoeuvring(close).refused_by("move S1 30 20.3"), "SU-11");
    EXPECT_EQ(manoeuvring(close).order("move S1 30 19.5").where("S1"), "30.0, 19.5 facing 0");
    EXPECT_EQ(manoeuvring(close).order("move S1 32 20").where("S1"), "32.0, 20.0 facing 0");
}

TEST(Manoeuvre, SU17_EnginesMoveAsTheirKindAllows) {
    EXPECT_NEAR(advance_of({"ballista", 3}), 3, 0.01);
    for (const Stand& engine : {Stand{"ballista", 3}, Stand{"catapult", 4}}) {
        EXPECT_EQ(alone(engine).order("form S1 limbered").order("advance S1").where("S1"),
                  "30.0, 29.0 facing 0");
        EXPECT_EQ(alone(engine).refused_by("form S1 column"), "SU-17");
    }
    EXPECT_EQ(alone({"catapult", 4}).refused_by("advance S1"), "SU-17");
    EXPECT_EQ(alone(gauls).refused_by("form S1 limbered"), "SU-17");
    for (const char* command : {"advance S1", "form S1 limbered", "about S1", "wheel S1 left 5"}) {
        EXPECT_EQ(alone({"siege-ballista", 6}).refused_by(command), "SU-17") << command;
    }
}

TEST(Manoeuvre, SU30_CavalryWillNotGoWithinNineInchesOfEnemyElephants) {
    Skirmish game = manoeuvring(face_off(horse, 12, {"elephants", 1}));
    EXPECT_EQ(game.refused_by("move S1 30 23.1"), "SU-30");
    EXPECT_EQ(game.order("advance S1").where("S1"), "30.0, 23.0 facing 0");
    EXPECT_EQ(manoeuvring(face_off(gauls, 12, {"elephants", 1})).order("advance S1").where("S1"),
              "30.0, 26.0 facing 0");
    Skirmish own = manoeuvring({{horse, {"elephants", 1, 34, 28}}, {{"gauls", 8, 30, 60}}});
    EXPECT_EQ(own.order("advance S1").end_turn().where("S1"), "30.0, 29.0 facing 0");
}

TEST(Manoeuvre, SU30_CavalryBackAwayFromElephantsAsThePhaseEnds) {
    Skirmish game = manoeuvring(face_off({"elephants", 1}, 14, {"heavy-cavalry", 8}));
    EXPECT_EQ(game.order("advance S1").where("N1"), "30.0, 34.0 facing 180");
    EXPECT_EQ(game.end_turn().where("N1"), "30.0, 38.0 facing 180");
}

TEST(March, SU34_OnlyAColumnMovesAgainAndOnlyOnce) {
    Skirmish game = manoeuvring({{column, {"gauls", 8, 40, 20}}, {{"gauls", 8, 30, 68}}});
    game.order("advance S1").until(Phase::march);
    EXPECT_EQ(game.refused_by("advance S2"), "SU-34");
    EXPECT_EQ(game.order("advance S1").where("S1"), "30.0, 44.0 facing 0");
    EXPECT_EQ(game.refused_by("advance S1"), "SU-34");
    EXPECT_EQ(game.refused_by("form S1 line"), "SU-1");
}

TEST(Manoeuvre, SU39_AWheelIsMeasuredByItsOuterCorner) {
    // 160 mm is 6.3" wide, and the chord 2 x 6.3 x sin(a / 2) passes 6" at 56.9 degrees.
    const Stand wide{"gauls", 16};
    EXPECT_EQ(alone(wide).refused_by("wheel S1 right 58"), "SU-39");
    EXPECT_EQ(alone(wide).order("wheel S1 right 56").where("S1"), "31.4, 22.6 facing 56");
    EXPECT_EQ(alone(wide).order("wheel S1 left 56").where("S1"), "28.6, 22.6 facing 304");
    EXPECT_EQ(alone(wide).refused_by("move S1 30 25.5 30"), "SU-39");
    EXPECT_EQ(alone(wide).refused_by("move S1 30 24 30"), "accepted");
}

TEST(Manoeuvre, SU39_SidewaysAndBackIsHalfSpeedExceptForSkirmishers) {
    EXPECT_EQ(alone(gauls).refused_by("move S1 34.2 24.2"), "accepted");
    EXPECT_EQ(alone(gauls).refused_by("move S1 34.4 24"), "SU-39");
    EXPECT_EQ(alone(gauls).refused_by("move S1 33 20"), "accepted");
    EXPECT_EQ(alone(gauls).refused_by("move S1 33.1 20"), "SU-39");
    EXPECT_EQ(alone(gauls).refused_by("move S1 30 16.9"), "SU-39");
    EXPECT_EQ(alone({"peltasts-1", 8}).refused_by("move S1 33.1 20"), "SU-39");
    EXPECT_EQ(alone({"psiloi-bow", 4}).refused_by("move S1 30 14"), "accepted");
    EXPECT_EQ(alone({"light-cavalry-lance", 4}).refused_by("move S1 42 20"), "accepted");
}

TEST(Manoeuvre, SU39_GroundCountsUnderTheCentreInchByInch) {
    // The centre starts at y = 18.82: 2.18" in the open, then 3.82" at half speed.
    EXPECT_NEAR(advance_of(gauls, area("rough", 0, 21, 60, 40)), 4.09, 0.01);
    EXPECT_NEAR(advance_of(gauls, area("rough", 0, 21, 60, 22)), 5, 0.01);
    EXPECT_NEAR(advance_of(gauls, area("rough", 30.5, 0, 60, 40)), 6, 0.01);
}

TEST(Manoeuvre, SU39_TheSlowerGroundCountsAndAColumnOnARoadIgnoresBoth) {
    const std::string both = everywhere("rough") + everywhere("mountain");
    EXPECT_NEAR(advance_of(gauls, both), 3, 0.01);
    EXPECT_NEAR(advance_of({"peltasts-1", 8}, both), 3, 0.01);
    EXPECT_NEAR(advance_of(column, both + road), 18, 0.01);
    EXPECT_NEAR(advance_of(gauls, both + road), 3, 0.01);
}

TEST(Manoeuvre, SU40_NobodyStandsOnAUnitOnImpassableGroundOrOffTheTable) {
    const std::string lake = area("impassable", 20, 22, 40, 22.5);
    EXPECT_EQ(alone(gauls, lake).refused_by("move S1 30 23"), "SU-40");
    EXPECT_EQ(alone(gauls, lake).refused_by("move S1 30 26"), "SU-40");
    EXPECT_NEAR(advance_of(gauls, lake), 2, 0.01);

    const Lineup by_the_edge{{{"gauls", 8, 3, 70}}, {{"gauls", 8, 60, 60}}};
    EXPECT_EQ(manoeuvring(by_the_edge).refused_by("move S1 1 70"), "SU-40");
    EXPECT_EQ(manoeuvring(by_the_edge).order("advance S1").where("S1"), "3.0, 72.0 facing 0");

    Skirmish crowd =
        manoeuvring({{{"psiloi-bow", 4}, {"gauls", 8, 30, 26}}, {{"gauls", 8, 9, 60}}});
    EXPECT_EQ(crowd.refused_by("move S1 30 25"), "SU-40");
    EXPECT_EQ(crowd.order("advance S1").where("S1"), "30.0, 23.6 facing 0");
}

TEST(Manoeuvre, SU40_SkirmishersPassThroughFriendsAndFriendsThroughPsiloi) {
    const auto passing = [](const char* mover, const char* other) {
        // Two figures in one rank, at most 1.6" deep.
        return manoeuvring({{{mover, 2, 30, 20, "front = 2"}, {other, 2, 30, 22, "front = 2"}},
                            {{"gauls", 8, 30, 60}}})
            .refused_by("move S1 30 26");
    };
    EXPECT_EQ(passing("psiloi-bow", "gauls"), "accepted");
    EXPECT_EQ(passing("light-cavalry-lance", "gauls"), "accepted");
    EXPECT_EQ(passing("gauls", "psiloi-bow"), "accepted");
    EXPECT_EQ(passing("gauls", "light-cavalry-lance"), "SU-40");
    EXPECT_EQ(passing("peltasts-1", "gauls"), "SU-40");
}

TEST(Manoeuvre, SU40_NobodyPassesThroughFriendsInMelee) {
    // S1 is 12.6" wide, so the ride through its left end is far from the enemy.
    const Lineup lineup{{{"gauls", 16, 30, 20, "front = 16"}, {"light-cavalry-lance", 4, 25, 17}},
                        {{"gauls", 4, 34, 21}}};
    EXPECT_EQ(manoeuvring(lineup).refused_by("move S2 25 28"), "accepted");
    Skirmish game = Skirmish::begun(lineup);
    game.order("charge S1 N1").until(Phase::manoeuvre);
    EXPECT_EQ(game.refused_by("move S2 25 28"), "SU-40");
}

TEST(Formation, SU41_EachKindOfChangeIsTheTurnsOneChange) {
    for (const char* change : {"form S1 column", "form S1 line 2", "about S1"}) {
        EXPECT_EQ(alone(gauls).order(change).refused_by("form S1 line 5"), "SU-10") << change;
    }
    EXPECT_EQ(alone(column).order("form S1 line").refused_by("about S1"), "SU-10");
    EXPECT_EQ(alone({"ballista", 3}).order("form S1 limbered").refused_by("about S1"), "SU-10");
    EXPECT_EQ(alone(gauls).order("about S1").where("S1"), "30.0, 17.6 facing 180");
}

TEST(Formation, SU41_ALineMayDoubleItsStartingFrontage) {
    Skirmish game = alone({"phalangites-1", 16});
    EXPECT_EQ(game.refused_by("form S1 line 9"), "SU-41");
    EXPECT_EQ(game.refused_by("form S1 column 3"), "SU-41");
    game.order("form S1 line 8").end_turn().until(Phase::manoeuvre);
    EXPECT_EQ(game.battle().fighter(game.id("S1")).ranks(), 2);
    EXPECT_EQ(game.refused_by("form S1 line 9"), "SU-41");
}

TEST(Formation, SU41_AColumnHasItsTypesFrontageAndNeedsRoom) {
    for (const auto& [troop, front] : {std::pair("hoplites", 4), {"gauls", 2}}) {
        Skirmish game = alone({troop, 16});
        EXPECT_EQ(game.order("form S1 column").battle().fighter(game.id("S1")).front_rank(), front);
    }
    EXPECT_EQ(alone({"gauls", 16, 30, 5}).refused_by("form S1 column"), "SU-40");
}

TEST(Manoeuvre, SU10_AnAdvanceThatStopsShortSaysWhatStopsIt) {
    const auto last_told = [](double friend_at, const char* command) {
        Skirmish game = manoeuvring(
            {{gauls, {"gauls", 8, 30, friend_at}, {"gauls", 8, 40}}, {{"gauls", 8, 30, 60}}});
        return game.order(command).events().back().text;
    };
    EXPECT_THAT(last_told(26, "advance S1"), testing::HasSubstr("stops short: S2"));
    EXPECT_THAT(last_told(22.37, "advance S1,S3"), testing::HasSubstr("stops short: S2"));
    EXPECT_THAT(last_told(30, "advance S1"), testing::HasSubstr("moves 6\""));
}

}  // namespace
}  // namespace astragal::successors
