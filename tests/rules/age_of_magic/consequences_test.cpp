#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

/// They shoot a tenth of their own number.
Troop marksmen(int men) {
    return {.men = men, .missile = 36};
}

TEST(MagicConsequences, AM20_MoraleDropsByTheShareLostInOneTurn) {
    for (const auto& [lost, morale] : {std::pair{99, Morale::good},
                                       {100, Morale::normal},
                                       {250, Morale::poor},
                                       {500, Morale::routing}}) {
        ScriptedBattle game(Lineup{{marksmen(10 * lost)}, {{.morale = "good"}}});
        EXPECT_EQ(game.turn({"shoot R1 B1"}).unit("B1").morale, morale) << lost;
    }
}

TEST(MagicConsequences, AM20_LossesAreMeasuredAgainstEachTurnsOwnStart) {
    ScriptedBattle game(Lineup{{marksmen(900)}});
    EXPECT_EQ(game.turn({"shoot R1 B1"}).turn({"shoot R1 B1"}).unit("B1").morale, Morale::normal);
    EXPECT_EQ(game.turn({"shoot R1 B1"}).unit("B1").morale, Morale::poor) << "90 of 820";
}

TEST(MagicConsequences, AM19_AM20_ShotsAndBlowsAddUpAndARouterLeavesItsMelee) {
    ScriptedBattle game(Lineup{{{.melee = 28}, marksmen(500)}, {{.morale = "poor"}}});
    game.turn({"charge R1 B1", "shoot R2 B1"});
    EXPECT_EQ(game.unit("B1").men, 1000 - 50 - 60);
    EXPECT_EQ(game.unit("B1").morale, Morale::routing);
    EXPECT_EQ(game.turn().blow("B1"), std::nullopt);
}

TEST(MagicConsequences, AM6_AM21_FightingTiresAndOnlyRestRestores) {
    ScriptedBattle game({});
    EXPECT_EQ(game.turn({"charge R1 B1"}).turn().unit("B1").tiredness, Tiredness::slightly_tired);
    EXPECT_EQ(game.turn({"disengage R1"}).blow("B1"), -1 - 1);
    game.turn({"move R1 left"});
    EXPECT_EQ(game.unit("R1").tiredness, Tiredness::quite_tired);
    EXPECT_EQ(game.unit("B1").tiredness, Tiredness::slightly_tired);
}

TEST(MagicConsequences, AM21_ARallyNeedsEightOnTacticsAndIq) {
    ScriptedBattle game(Lineup{{{.leader = "tactics = 4, iq = 2, specialism = 3, talent = 3"}}});
    EXPECT_EQ(game.reveal({"rally R1"}).risks("R1", "4").unit("R1").morale, Morale::normal);
    EXPECT_EQ(game.reveal({"rally R1"}).risks("R1", "5").unit("R1").morale, Morale::good);
    EXPECT_EQ(game.refused_by("rally R1"), "AM-21");
}

TEST(MagicConsequences, AM21_AUnitThatIsChargedDoesNotRally) {
    ScriptedBattle game(Lineup{{{.leader = "tactics = 9"}}, {{.defence = 40}}});
    EXPECT_EQ(game.turn({"rally R1", "charge B1 R1"}).unit("R1").morale, Morale::normal);
}

TEST(MagicConsequences, AM21_AUnitThatShootsDownItsChargerDoesNotRallyAsWell) {
    ScriptedBattle game(Lineup{{{.missile = 36, .leader = "tactics = 9"}}, {{.men = 100}}});
    game.turn({"rally R1", "charge B1 R1"});
    EXPECT_EQ(game.unit("B1").men, 0) << "a result of 25 is 17% of 1000";
    EXPECT_EQ(game.unit("R1").morale, Morale::normal);
}

TEST(MagicVictory, AM21_AnArmyIsBeatenWithHalfItsMenDeadOrRouting) {
    const auto winner_with = [](int others) {
        ScriptedBattle game({.reds = {marksmen(1000)},
                             .blues = {{.morale = "poor"}, {.men = others}},
                             .has_reserves = false});
        return game.turn({"shoot R1 B1"}).now().winner;
    };
    EXPECT_EQ(winner_with(1000), red);
    EXPECT_EQ(winner_with(1001), std::nullopt);
}

TEST(MagicVictory, AM21_IfBothAreBeatenTheWorseLosesAndEqualsDraw) {
    const auto end_with = [](int reds_spared) {
        const Troop frail{.missile = 38, .morale = "poor"};
        ScriptedBattle game({.reds = {frail, {.men = reds_spared}},
                             .blues = {frail, {.men = 100}},
                             .has_reserves = false});
        return game.turn({"shoot R1 B1", "shoot B1 R1"}).game().progress();
    };
    EXPECT_EQ(end_with(99).winner, blue);
    EXPECT_TRUE(end_with(100).over);
    EXPECT_EQ(end_with(100).winner, std::nullopt);
}

TEST(MagicVictory, AM21_NightFallsAfterTheNinthTurn) {
    ScriptedBattle game({});
    for (int turn = 1; turn < 9; ++turn) game.turn();
    EXPECT_FALSE(game.game().progress().over);
    EXPECT_TRUE(game.turn().game().progress().over);
    EXPECT_EQ(game.now().winner, std::nullopt);
    EXPECT_THAT(game.refusal("stand R1"), HasSubstr("over"));
}

TEST(MagicConsequences, AM22_ATurnEndsWithEveryUnitsStateInATable) {
    ScriptedBattle game(Lineup{{{.melee = 31}}});
    EXPECT_EQ(game.turn({"charge R1 B1"}).citing(22), 2);
    const Picture picture = game.game().picture(std::nullopt);
    ASSERT_EQ(picture.rosters[blue].rows.size(), 2U);
    EXPECT_THAT(picture.rosters[blue].rows.front(),
                testing::IsSupersetOf({"880/1000 men (-120)", "poor", "normal", "fights R1"}));
}

TEST(MagicConsequences, AM21_HouseRulesSetTheStepsOfTiringRestingAndRallying) {
    ScriptedBattle game({.reds = {{}, {.morale = "poor", .leader = "tactics = 8"}},
                         .blues = {{.more = horse}},
                         .keys = "house.consequences = { tiring-steps = 3, resting-steps = 2, "
                                 "rally-levels = 2 }"});
    game.reveal({"charge R1 B1", "rally R2"}).order("evade B1").finish();
    EXPECT_EQ(game.unit("R1").tiredness, Tiredness::quite_tired);
    EXPECT_EQ(game.unit("R2").morale, Morale::good);
    EXPECT_EQ(game.turn().unit("R1").tiredness, Tiredness::normal);
}

}  // namespace
}  // namespace astragal::age_of_magic
