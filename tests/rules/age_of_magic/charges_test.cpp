#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

/// R1 stands in Blue's right, beside B1 in his centre. R2, if any, faces B1.
ScriptedBattle outflanked(Troop flanker, const Troop& target, const Troop& second = {}) {
    flanker.area = "left";
    ScriptedBattle game(Lineup{{flanker, second}, {target}});
    game.turn({"move R1 enemy-right"});
    return game;
}

TEST(MagicCharges, AM9_AM15_AChargeFromASideAreaStrikesAFlankInThatTurnAlone) {
    ScriptedBattle game = outflanked({}, {});
    EXPECT_EQ(game.turn({"charge R1 B1"}).blow("R1"), -1 + 1 + 3);
    EXPECT_EQ(game.blow("B1"), -1);
    EXPECT_EQ(game.turn().blow("R1"), -1 + 2) << "it has won, but is no longer charging";
}

TEST(MagicCharges, AM9_AM23_AChargeFromBehindStrikesTheRear) {
    ScriptedBattle game({.has_reserves = false});
    game.order("edit R1 area=enemy-reserve").turn({"charge R1 B1"});
    EXPECT_EQ(game.blow("R1"), -1 + 1 + 6);
    EXPECT_EQ(game.citing(23), 1);
}

TEST(MagicCharges, AM16_ADefenderTakesTheChargeMeantForItsFriend) {
    ScriptedBattle game(Lineup{{{}}, {{}, {}}});
    EXPECT_EQ(game.reveal({"charge R1 B1", "defend B2 B1"}).melees(), "R1-B2");
    EXPECT_EQ(game.refused_by("evade B2"), "AM-24");
    EXPECT_EQ(game.refused_by("brace B1"), "AM-17");
}

TEST(MagicCharges, AM24_ADefenderStopsOneChargeAndOnlyInItsOwnArea) {
    ScriptedBattle game(Lineup{{{}, {}}, {{}, {}}});
    EXPECT_EQ(game.refused_by("defend B3 B1"), "AM-24");
    EXPECT_EQ(game.reveal({"charge R1 B1", "charge R2 B1", "defend B2 B1"}).melees(),
              "R1-B2 R2-B1");
}

TEST(MagicCharges, AM24_UnitsThatChargeEachOtherBothCountAsCharging) {
    ScriptedBattle game(Lineup{{{}}, {{.more = lancers}}});
    game.turn({"charge R1 B1", "charge B1 R1"});
    EXPECT_EQ(game.where("B1"), "Red centre");
    EXPECT_EQ(game.blow("R1"), 0);
    EXPECT_EQ(game.blow("B1"), 6);
}

/// R1 charges B1, which would charge R2.
std::string melees_of_a_race(const Troop& first, const Troop& second, int turns_before = 0) {
    ScriptedBattle game(Lineup{{first, {}}, {second}});
    for (int turn = 0; turn < turns_before; ++turn) game.turn();
    return game.reveal({"charge R1 B1", "charge B1 R2"}).melees();
}

TEST(MagicCharges, AM24_TheFasterGoesFirstThenTheBetterLedThenEachSideInTurn) {
    EXPECT_EQ(melees_of_a_race({.leader = "tactics = 9"}, {.more = skirmishers}), "B1-R2 R1-B1");
    EXPECT_EQ(melees_of_a_race({}, {.leader = "tactics = 1"}), "B1-R2 R1-B1");
    EXPECT_EQ(melees_of_a_race({}, {}), "R1-B1");
    EXPECT_EQ(melees_of_a_race({}, {}, 1), "B1-R2 R1-B1");
}

TEST(MagicCharges, AM24_AUnitThatIsReachedLosesItsMove) {
    ScriptedBattle game({});
    EXPECT_EQ(game.turn({"charge R1 B1", "move B1 left"}).where("B1"), "Blue centre");
    EXPECT_EQ(game.citing(24), 1);
}

TEST(MagicCharges, AM24_AChargeAtAUnitThatHasChargedOutOfReachComesToNothing) {
    ScriptedBattle game(Lineup{{{}, {.area = "left"}}, {{.more = horse}}});
    game.turn({"move R2 enemy-right"}).turn({"charge R1 B1", "charge B1 R2"});
    EXPECT_EQ(game.melees(), "B1-R2");
    EXPECT_EQ(game.where("R1"), "Red centre");
    EXPECT_EQ(game.unit("R1").tiredness, Tiredness::fresh);
}

TEST(MagicAnswers, AM8_AM26_FootBraceUnbiddenWhichCountsOnlyAgainstCavalry) {
    const auto pikes_against = [](const Troop& charger) {
        return ScriptedBattle(Lineup{{charger}, {{.more = pikes}}})
            .turn({"charge R1 B1"})
            .blow("B1");
    };
    EXPECT_EQ(pikes_against({.more = horse}), -1 + 8);
    EXPECT_EQ(pikes_against({}), -1);
}

TEST(MagicAnswers, AM26_BracingDoesNotHelpToAFlank) {
    EXPECT_EQ(outflanked({.more = horse}, {.more = pikes}).turn({"charge R1 B1"}).blow("B1"), -1);
}

TEST(MagicAnswers, AM17_EachChargedUnitAnswersOnceAndCavalryDoNotBrace) {
    ScriptedBattle game(Lineup{{{}, {}}, {{.more = horse}, {}}});
    EXPECT_EQ(game.refused_by("brace B2"), "AM-13");
    game.reveal({"charge R1 B1", "charge R2 B2"});
    EXPECT_EQ(game.refused_by("brace B1"), "AM-8");
    EXPECT_EQ(game.order("brace B2").refused_by("evade B2"), "AM-17");
}

TEST(MagicAnswers, AM17_ACounterChargeEarnsOnlyTheWeaponsOfCavalry) {
    const auto counter_charge_by = [](const char* kind) {
        ScriptedBattle game(Lineup{{{.more = horse}}, {{.more = kind}}});
        return game.reveal({"charge R1 B1"}).order("counter-charge B1").finish().blow("B1");
    };
    EXPECT_EQ(counter_charge_by(pikes), -1);
    EXPECT_EQ(counter_charge_by(lancers), -1 + 6);
}

TEST(MagicAnswers, AM26_ACounterChargeTurnsToMeetAChargeOnItsFlank) {
    ScriptedBattle game = outflanked({}, {});
    EXPECT_EQ(game.reveal({"charge R1 B1"}).order("counter-charge B1").finish().blow("R1"), 0);
}

TEST(MagicAnswers, AM26_ACounterChargeCannotFaceTwoWays) {
    ScriptedBattle game = outflanked({}, {.more = lancers});
    game.reveal({"charge R1 B1", "charge R2 B1"}).order("counter-charge B1").finish();
    EXPECT_EQ(game.blow("R1"), 3);
    EXPECT_EQ(game.blow("R2"), 0);
    EXPECT_EQ(game.blow("B1", "R1"), -1);
    EXPECT_EQ(game.blow("B1", "R2"), -1 + 6);
}

TEST(MagicAnswers, AM26_AUnitThatIsFightingCannotAnswer) {
    ScriptedBattle game(Lineup{{{}, {}, {}}, {{}, {}}});
    game.turn({"charge R1 B1"}).reveal({"charge R2 B1", "charge R3 B2"});
    EXPECT_EQ(game.refused_by("evade B1"), "AM-26");
}

ScriptedBattle evading(const Troop& charger, const Troop& evader) {
    ScriptedBattle game(Lineup{{charger}, {evader}});
    game.reveal({"charge R1 B1"}).order("evade B1");
    return game;
}

TEST(MagicEvasion, AM18_AM26_TheFasterGetsAwayWithoutARollAndFallsBack) {
    for (const auto& [charger, evader] :
         {std::pair{"", skirmishers}, std::pair{skirmishers, horse}}) {
        const ScriptedBattle game = evading({.more = charger}, {.more = evader});
        EXPECT_EQ(game.now().turn, 2);
        EXPECT_EQ(game.where("B1"), "Blue reserve");
        EXPECT_EQ(game.where("R1"), "Blue centre");
    }
}

TEST(MagicEvasion, AM18_AUnitThatIsCaughtIsStruckInTheRearAndStrikesBackInFull) {
    ScriptedBattle game = evading({.more = horse}, {.melee = 32});
    EXPECT_EQ(game.finish().blow("R1"), -1 + 1 + 2 + 6);
    EXPECT_EQ(game.unit("R1").men, 880);
}

TEST(MagicEvasion, AM18_LikeSpeedsRollWithoutTalentAndATieGoesToTheEvader) {
    const auto melees_after = [](const char* chasers_die) {
        ScriptedBattle game = evading({.leader = "tactics = 1, specialism = 1, iq = 1, talent = 5"},
                                      {.leader = "tactics = 4"});
        return game.risks("R1", chasers_die).risks("B1", "3").melees();
    };
    EXPECT_EQ(melees_after("4"), "");
    EXPECT_EQ(melees_after("5"), "R1-B1");
}

}  // namespace
}  // namespace astragal::age_of_magic
