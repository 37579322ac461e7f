#include "support/umpire.hpp"

#include <gmock/gmock.h>

#include "rules/classical_hack/siege.hpp"

namespace astragal::classical_hack {
namespace {

using test::Umpire;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// At turn 1's charges.
Umpire at_table(const Lineup& lineup) {
    Umpire umpire("classical-hack", lineup.toml(), is_high);
    umpire.order("next");
    return umpire;
}

TEST(SiegeUmpire, KeepsTheCountOfTriesOnEachWall) {
    Umpire table = at_table({{at("ram", 70, 30), at("ballista", 70, 40)}});
    table.rolls("M1", "9")
        .order("batter M1 land")
        .rolls("M2", "55")
        .rolls("M2", "3")
        .order("bombard M2 land");
    table.until("charges").rolls("M1", "8").order("batter M1 land");
    EXPECT_EQ(table.state("land"),
              "standing; of the compound, 2 tries by M1, who needs 8+, 1 try by M2, who needs 9+");

    EXPECT_THAT(table.order("tries M1 land tries=5 tried=no").told(),
                HasSubstr("tries from 2 to 5"));
    EXPECT_EQ(table.rolls("M1", "5").order("batter M1 land").state("land"),
              "breached; of the compound");
    EXPECT_THAT(table.until("movement").dues(), ElementsAre("Flight: T1 (King)"));
}

TEST(SiegeUmpire, IsToldWhatHeOverrules) {
    Umpire table = at_table({{at("ram", 70, 30)}});
    EXPECT_THAT(table.order("batter M1 land").told(),
                HasSubstr("The umpire overrules this: that is done in the melee phase (CH-1)."));
    table.until("charges").until("melee");
    EXPECT_THAT(table.order("batter M1 land").told(), Not(HasSubstr("overrules")));
    EXPECT_THAT(table.order("batter M1 land").told(),
                HasSubstr("overrules this: M1 (Ram) has made this turn's try (CH-19)."));
}

TEST(SiegeUmpire, NextPhaseWarnsBeforeItPassesOverAMelee) {
    Umpire table = at_table(face_off("pikemen", 4, "spearmen"));
    table.order("charge M1 T2").order("next").order("next").order("next");
    const auto names_it = HasSubstr("Melee: M1 (Pikemen) against T2 (Spearmen)");
    EXPECT_THAT(table.caution("next", ""), names_it);
    EXPECT_THAT(table.order("next").told(), names_it);
    EXPECT_EQ(table.progress().phase, "recovery");
}

TEST(SiegeUmpire, CH17_CH33_TroopsWhoLandAreDisorderedAndTakeAlexander) {
    Umpire table =
        at_table({{afloat("warship", 25, 3), on("hoplites", "M1"), on("alexander", "M1")}});
    EXPECT_THAT(table.order("charge M1 quay").told(), HasSubstr("M2 (Hoplites) can land"));
    EXPECT_EQ(table.order("down M2").state("M2"), "12/12; disordered");
    EXPECT_EQ(table.state("M3"), "; on M2");
}

TEST(SiegeUmpire, CH17_ALandingThatIsOpposedIsFoughtInDisorder) {
    Umpire table =
        at_table({{afloat("warship", 25, 3), on("hoplites", "M1")}, {at("spearmen", 26, 26)}});
    table.order("charge M1 quay held-by=T2");
    // 10, +3 for defending, +1 for a disordered enemy, in two ranks of four.
    EXPECT_THAT(table.order("melee M2 T2").told(),
                HasSubstr("T2 (Spearmen) fights M2 (Hoplites): factor 14 times 8 figures"));
}

TEST(SiegeUmpire, CH11_AFlankAttackDoesNotTakeAwayItsVictimsCharge) {
    Umpire table =
        at_table({{at("pikemen", 70, 40)}, {at("spearmen", 66, 40), at("spearmen", 66, 50)}});
    table.order("charge M1 T2").order("charge T3 M1 facing=flank");
    EXPECT_EQ(table.state("M1"), "12/12; disordered, fights T2, fights T3");
    // 14, and +2 for pikes charging.
    EXPECT_THAT(table.order("melee M1 T2").told(), HasSubstr("fights T2 (Spearmen): factor 16 "));
}

TEST(SiegeUmpire, CH40_OnlyFootAttackAWallAndTheyLeaveTheirLaddersOnIt) {
    Umpire table = at_table({{at("cavalry", 70, 30), at("peltasts", 70, 40, "ladders = true")},
                             {on("spearmen", "land"), on("battery", "tower")}});
    EXPECT_THAT(table.refusal("melee M1 T2"), HasSubstr("only foot can stand on"));
    EXPECT_THAT(table.refusal("storm M2 land"), HasSubstr("T2 (Spearmen) is there already"));
    EXPECT_EQ(table.order("storm M2 tower").state("M2"), "8/8; on W5");
    EXPECT_EQ(table.state("T3"), "5/5 crew; destroyed");
}

TEST(SiegeUmpire, CH8_CH27_LayingFascinesTakesAUnitsMove) {
    Umpire table = at_table({{at("archers", 70, 40, "fascines = 4")}, {at("spearmen", 60, 40)}});
    EXPECT_THAT(table.form("shoot", "M1 T2"), Contains("stationary=true"));
    table.until("movement").order("barricade M1").until("shooting");
    EXPECT_THAT(table.form("shoot", "M1 T2"), Contains("stationary=false"));
}

TEST(SiegeUmpire, CH17_CH43_APursuerIsDisorderedAndDestroysWhatItCatches) {
    Umpire table = at_table(face_off("pikemen", 4, "spearmen"));
    table.until("melee").order("correct T2 status=routing");
    EXPECT_THAT(table.order("pursue M1 T2").told(), HasSubstr("pursues T2 (Spearmen) for 6\""));
    EXPECT_EQ(table.state("M1"), "12/12; pursuing, disordered");
    EXPECT_EQ(table.order("catch M1 T2").state("T2"), "12/12; destroyed");
}

TEST(SiegeUmpire, KnowsCoverFromWhoStandsOnWhat) {
    Umpire table = at_table({{at("archers", 70, 40)}, {at("spearmen", 20, 40)}});
    EXPECT_THAT(table.form("shoot", "M1 T2"), Contains("cover=none"));
    EXPECT_THAT(table.order("place T2 gate").form("shoot", "M1 T2"), Contains("cover=hard"));
    EXPECT_THAT(table.order("down T2").form("shoot", "M1 T2"), Contains("cover=none"));
}

TEST(SiegeUmpire, AnEscaladeRollsItsLaddersAndLeavesATestDue) {
    Umpire table = at_table({{at("peltasts", 70, 40, "ladders = true")}, {on("spearmen", "land")}});
    table.rolls("M1", "8").rolls("M1", "18").order("melee M1 T2");
    EXPECT_THAT(table.told(),
                HasSubstr("factor 15 times 5 figures on ladders is 75%, for 3 kills"));
    EXPECT_THAT(table.dues(), ElementsAre("Morale test: T2 (Spearmen)"));
    EXPECT_THAT(table.rolls("T2", "6 6").rolls("T2", "2").order("test T2").told(),
                HasSubstr("runs 8\""));
    EXPECT_THAT(table.dues(), IsEmpty());
}

TEST(SiegeUmpire, AFightAfloatIsBetweenVessels) {
    Umpire table = at_table({{at("warship", 70, 10), on("hoplites", "M1")},
                             {at("warship", 60, 10), on("archers", "T2")}});
    EXPECT_THAT(table.refusal("melee M2 T3"), HasSubstr("between two vessels"));
    EXPECT_THAT(table.order("melee M1 T2").told(), HasSubstr("All 20 aboard M1"));
}

TEST(SiegeUmpire, CH30_ABargeSinksOnlyIfTheWarshipIsCharging) {
    const auto barge_after = [](const char* charge) {
        return at_table({{at("barge", 70, 10)}, {at("warship", 60, 10)}}).order(charge).state("M1");
    };
    EXPECT_EQ(barge_after("charge M1 T2 charged-back=yes"), "6/6 crew; destroyed");
    EXPECT_EQ(barge_after("charge T2 M1"), "6/6 crew; destroyed");
    EXPECT_EQ(barge_after("charge M1 T2"), "6/6 crew; fights T2");
    EXPECT_EQ(barge_after("charge T2 M1 charging=no"), "6/6 crew; fights T2");
}

TEST(SiegeUmpire, WhatACorrectionTakesOffAnotherCanPutBack) {
    Umpire table = at_table({{}, {at("spearmen", 20, 40)}});
    EXPECT_THAT(table.order("correct T2 test-owed=under-fire").dues(),
                ElementsAre("Morale test: T2 (Spearmen)"));
    EXPECT_THAT(table.order("correct T2 must-test=no").dues(), IsEmpty());
}

TEST(SiegeUmpire, CH16_AUnitTestsForARoutOnceATurn) {
    Umpire table = at_table({{}, {at("spearmen", 20, 40)}});
    const auto is_overruled = HasSubstr("has tested for a rout this turn (CH-16)");
    EXPECT_THAT(table.order("test T2").told(), Not(is_overruled));
    EXPECT_THAT(table.order("test T2").told(), is_overruled);
    EXPECT_THAT(table.order("correct T2 saw-rout=no").order("test T2").told(), Not(is_overruled));
    EXPECT_THAT(table.until("charges").order("test T2").told(), Not(is_overruled));
}

TEST(SiegeUmpire, CH2_ARouterWhoIsShotAtOwesOnlyItsTryAtStopping) {
    const auto dues_after_a_shot = [](const char* correction) {
        Umpire table = at_table({{at("archers", 70, 40)}, {at("spearmen", 60, 40)}});
        // Any loss brings it down to half of its twelve.
        table.order(correction).until("shooting").rolls("M1", "1").order("shoot M1 T2");
        return table.dues();
    };
    EXPECT_THAT(dues_after_a_shot("correct T2 figures=7"),
                ElementsAre("Morale test: T2 (Spearmen)"));
    EXPECT_THAT(dues_after_a_shot("correct T2 figures=7 status=routing"), IsEmpty());
}

TEST(SiegeUmpire, CH23_LastTurnsPushIsNoCauseToRollForTheRamp) {
    Umpire table = at_table({{at("tower", 70, 40)}});
    EXPECT_EQ(table.until("movement").order("push M1 ramp=no").caution("sway", "M1"), "");
    EXPECT_THAT(table.until("charges").caution("sway", "M1"), HasSubstr("movement phase"));
}

TEST(SiegeUmpire, CH19_ACountLapsesUnlessTheAttackIsKeptUp) {
    Umpire table = at_table({{at("ram", 70, 30), at("ballista", 70, 40)}});
    table.order("batter M1 land").order("tries M2 land tries=3 tried=yes").until("charges");
    EXPECT_EQ(table.state("land"),
              "standing; of the compound, 1 try by M1, who needs 9+, 3 tries by M2, who needs 7+");
    EXPECT_EQ(table.until("charges").state("land"), "standing; of the compound");
}

TEST(SiegeUmpire, CH33_AlexandersShipAddsItsDieToAPlainMove) {
    Umpire table = at_table({{at("warship", 70, 10), on("alexander", "M1")}});
    EXPECT_THAT(table.rolls("M1", "7").order("reach M1 charging=no breach=yes").told(),
                HasSubstr("can move 19\""));
}

TEST(SiegeUmpire, CH36_TroopsOnTheRouteWinNothingOnceTheKingIsSafe) {
    Umpire table = at_table({{}, {"troop = 'fugitives'"}});
    table.order("correct sea open=yes").order("correct land open=yes");
    table.order("correct king status=safe").order("race inside=yes on-route=yes");
    EXPECT_FALSE(table.until("charges").progress().over);
    EXPECT_TRUE(table.order("correct T2 status=captured").until("charges").progress().over);
    EXPECT_EQ(table.progress().winner, std::nullopt);
}

TEST(SiegeUmpire, FugitivesMarkedAsRoutingOweNoTest) {
    Umpire table = at_table({{at("archers", 70, 40)}, {at("spearmen", 20, 40)}});
    table.order("correct T1 status=routing").order("correct T2 status=routing");
    EXPECT_THAT(table.until("movement").dues(), ElementsAre(HasSubstr("Morale test: T2")));
}

TEST(SiegeUmpire, JudgesTheRace) {
    Umpire table = at_table({{}});
    table.order("correct sea open=yes").order("correct land open=yes").order("race inside=yes");
    table.rolls("T1", "0").order("flee king clear=9");
    EXPECT_EQ(table.state("king"), "19.8\" to go; the king");
    EXPECT_FALSE(table.until("charges").progress().over);
    EXPECT_THAT(table.order("race on-route=yes").dues(), Contains(HasSubstr("The city falls")));
    EXPECT_EQ(table.until("charges").progress().winner, Side::first);
}

TEST(SiegeUmpire, ACorrectionCannotOverloadAShipAndALostCommanderCanComeBack) {
    Umpire table = at_table({{afloat("warship", 60, 2), on("hoplites", "M1"), at("archers", 70, 40),
                              on("commander", "M3")}});
    table.order("correct M2 figures=4").order("place M3 M1");
    EXPECT_THAT(table.refusal("correct M2 figures=5"), HasSubstr("cannot carry"));
    EXPECT_EQ(table.order("correct M4 status=destroyed").order("restore M4 M2").state("M4"),
              "; on M2");
}

}  // namespace
}  // namespace astragal::classical_hack
