#include "support/umpire.hpp"

#include <gmock/gmock.h>

#include "rules/successors/skirmish.hpp"

namespace astragal::successors {
namespace {

using test::Umpire;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// At turn 1's charge phase. Each unit is four figures wide, and the positions mean nothing.
Umpire at_table(std::vector<Stand> south, std::vector<Stand> north, bool reserves = true) {
    for (auto* army : {&south, &north}) {
        for (double x = 0; Stand & stand : *army) {
            stand.x = x += 12;
            stand.y = army == &south ? 20 : 50;
            if (stand.figures >= 4) stand.more = "front = 4";
        }
    }
    Umpire umpire("successors", Lineup{south, north, "", reserves}.toml(), is_high);
    umpire.order("next");
    return umpire;
}

const Stand bowmen{"psiloi-bow", 8};
const Stand elephant{"elephants", 1};

TEST(SuccessorsUmpire, IsOfferedWhatFitsTheUnitsPicked) {
    Umpire umpire = at_table({phalanx, bowmen}, {gauls});
    EXPECT_EQ(umpire.verbs(""), "next clock");
    EXPECT_EQ(umpire.verbs("S1"), "correct");
    EXPECT_EQ(umpire.verbs("S1 N1"), "melee charge");
    EXPECT_EQ(umpire.verbs("S2 N1"), "melee shoot charge");
    EXPECT_EQ(umpire.verbs("S1 S2"), "");
    EXPECT_THAT(umpire.form("melee", "S1 N1"),
                ElementsAre("charging=true", "facing=front", "rough=false", "S1.modifier=0",
                            "S1.reason=", "N1.modifier=0", "N1.reason="));
    EXPECT_EQ(umpire.order("charge S1 N1").verbs("S1 N1"), "melee part");
    EXPECT_THAT(umpire.form("melee", "N1 S1"),
                ElementsAre("N1.modifier=0", "N1.reason=", "S1.modifier=0", "S1.reason="));
}

TEST(SuccessorsUmpire, SU21_AChargeDoublesKillsAndLossesCarryToTheNextRound) {
    Umpire umpire = at_table({phalanx}, {gauls});
    umpire.rolls("S1", "4 4 4 1").rolls("N1", "5 4 1 1").order("melee S1 N1");
    EXPECT_EQ(umpire.state("S1"), "15/16; fights N1");
    EXPECT_EQ(umpire.state("N1"), "2/8; fights S1");
    // Each now has a kill without rolling: the phalanx is deeper, and Gauls fight on.
    umpire.order("melee S1 N1");
    EXPECT_EQ(umpire.dice_of("N1"), "4 for 5+, 2 for 5+");
    EXPECT_EQ(umpire.state("S1"), "14/16; fights N1");
    EXPECT_EQ(umpire.state("N1"), "1/8; fights S1");
}

TEST(SuccessorsUmpire, TicksChangeTheArmourAndTheBonus) {
    for (const auto& [ticks, left] : {std::pair("", "6/8"),
                                      {"facing=flank", "4/8"},
                                      {"rough", "7/8"},
                                      {"charging=no", "7/8"}}) {
        Umpire umpire = at_table({phalanx}, {gauls});
        umpire.rolls("S1", "4 3 1 1").order(std::string("melee S1 N1 ") + ticks);
        EXPECT_THAT(umpire.state("N1"), testing::StartsWith(left)) << ticks;
    }
}

TEST(SuccessorsUmpire, SU43_ALateComerStrikesAloneButAFreshMeleeHasBothStrike) {
    Umpire umpire = at_table({phalanx, phalanx}, {gauls, gauls});
    umpire.order("melee S1 N1").order("melee S2 N1 facing=flank");
    EXPECT_EQ(umpire.dice_of("S2"), "4 for 3+");
    EXPECT_EQ(umpire.dice_of("N1"), "4 for 5+");
    umpire.order("part S1 N1").order("melee S1 N2");
    EXPECT_EQ(umpire.dice_of("S1"), "4 for 4+, 4 for 4+");
    EXPECT_EQ(umpire.dice_of("N2"), "4 for 5+");
}

TEST(SuccessorsUmpire, SU2_KillsInTheShootingPhaseComeOffAtItsEnd) {
    Umpire umpire = at_table({bowmen}, {bowmen});
    umpire.until("shooting").rolls("S1", "5 5 6 1 1 1 1 1").order("shoot S1 N1");
    EXPECT_EQ(umpire.state("N1"), "8/8; 3 kills to come off");
    EXPECT_EQ(umpire.order("shoot N1 S1").dice_of("N1"), "8 for 5+");
    EXPECT_THAT(umpire.refusal("shoot S1 N1"), HasSubstr("SU-13"));
    EXPECT_EQ(umpire.order("next").state("N1"), "5/8; has shot");
    EXPECT_EQ(umpire.until("charge").refusal("shoot S1 N1"), "accepted");
}

TEST(SuccessorsUmpire, SU32_SU33_DuesLeadFromMeleeToRoutAndRally) {
    Umpire umpire = at_table({phalanx}, {gauls});
    EXPECT_THAT(umpire.order("charge S1 N1").dues(),
                ElementsAre("Melee, in the melee phase: S1 (Phalangites I) against N1 (Gauls)"));
    umpire.until("melee").rolls("S1", "4 4 1 1").order("melee S1 N1");
    EXPECT_THAT(umpire.dues(), ElementsAre("Morale test, in the rally phase: N1 (Gauls)"));
    umpire.order("next").rolls("N1", "3").order("test N1");
    EXPECT_EQ(umpire.dice_of("N1", "stands"), "1 for 4+");
    EXPECT_EQ(umpire.state("N1"), "4/8; routing");
    EXPECT_THAT(umpire.dues(), IsEmpty());
    EXPECT_THAT(umpire.order("next").dues(), ElementsAre(HasSubstr("runs a charge move")));
    EXPECT_THAT(umpire.until("rally").dues(), ElementsAre("Rally test: N1 (Gauls)"));
    EXPECT_EQ(umpire.rolls("N1", "4").order("test N1").state("N1"), "4/8");
}

TEST(SuccessorsUmpire, SU29_BerserkElephantsTrampleFriendsUntilSteady) {
    Umpire umpire = at_table({elephant, phalanx}, {gauls});
    EXPECT_THAT(umpire.refusal("melee S1 S2"), HasSubstr("not an enemy"));
    EXPECT_THAT(umpire.refusal("correct S2 status=berserk"), HasSubstr("SU-29"));
    umpire.order("correct S1 status=berserk").rolls("S1", "4").order("berserk S1");
    EXPECT_THAT(umpire.told(), HasSubstr("straight back"));
    EXPECT_EQ(umpire.order("melee S1 S2").state("S2"), "12/16; fights S1");
    EXPECT_EQ(umpire.order("correct S1 status=steady").state("S2"), "12/16");
}

TEST(SuccessorsUmpire, SU29_ABerserkChargeIsDueOnceInEachPhaseOfMovement) {
    Umpire umpire = at_table({elephant}, {gauls});
    umpire.order("correct S1 status=berserk").order("next");
    EXPECT_THAT(umpire.dues(), Contains("Berserk charge: S1 (Elephants)"));
    EXPECT_THAT(umpire.order("berserk S1").dues(), testing::Not(Contains(HasSubstr("Berserk"))));
    EXPECT_THAT(umpire.order("berserk S1").told(), HasSubstr("has already charged in this phase"));
    EXPECT_THAT(umpire.until("march").dues(), Contains("Berserk charge: S1 (Elephants)"));
}

TEST(SuccessorsUmpire, SU33_ARallyTestIsEnteredByItsOwnName) {
    Umpire umpire = at_table({phalanx}, {gauls});
    umpire.order("correct N1 figures=4 status=routing").until("rally");
    EXPECT_EQ(umpire.rolls("N1", "4").order("rally N1").state("N1"), "4/8");
}

TEST(SuccessorsUmpire, HeIsToldOfAMeleeThatTheNextPhaseWouldPassOver) {
    Umpire umpire = at_table({phalanx}, {gauls});
    EXPECT_EQ(umpire.order("charge S1 N1").caution("next", ""), "");
    const std::string owed = "Melee: S1 (Phalangites I) against N1 (Gauls)";
    EXPECT_THAT(umpire.until("melee").caution("next", ""), HasSubstr(owed));
    EXPECT_THAT(umpire.order("next").told(),
                testing::AllOf(HasSubstr("overrules"), HasSubstr(owed)));
    EXPECT_EQ(umpire.until("melee").order("melee S1 N1").caution("next", ""), "");
}

TEST(SuccessorsUmpire, SU2_EveryMeleeThatIsLeftCanBeFoughtAtOnce) {
    Umpire umpire = at_table({phalanx, phalanx}, {gauls, gauls});
    umpire.order("charge S1 N1").order("charge S2 N2").until("melee").order("melee S1 N1");
    umpire.rolls("S2", "4 1 1 1").order("fight");
    EXPECT_EQ(umpire.dice_of("S1"), "4 for 4+");
    EXPECT_EQ(umpire.state("N2"), "6/8; fights S2");
    EXPECT_EQ(umpire.verbs(""), "next clock");
}

TEST(SuccessorsUmpire, WhatHeOverrulesIsLogged) {
    Umpire umpire = at_table({phalanx}, {gauls});
    EXPECT_THAT(
        umpire.order("melee S1 N1").told(),
        HasSubstr("The umpire overrules this: melees are fought in the melee phase (SU-1)."));
    EXPECT_THAT(umpire.until("melee").order("melee S1 N1").told(),
                HasSubstr("S1 (Phalangites I) has already fought this turn"));
    umpire.until("charge").until("melee");
    EXPECT_THAT(umpire.order("melee S1 N1").told(), testing::Not(HasSubstr("overrules")));
}

TEST(SuccessorsUmpire, SU1_TheClockGoesRoundAndCanBeCorrected) {
    Umpire umpire = at_table({phalanx}, {gauls});
    for (const char* phase : {"manoeuvre", "shooting", "melee", "rally", "march"})
        EXPECT_EQ(umpire.order("next").progress().phase, phase);
    umpire.rolls("South", "2").rolls("North", "5").order("next");
    EXPECT_EQ(umpire.progress(), (Progress{2, false, {}, "charge", Side::second}));
    EXPECT_EQ(umpire.order("clock turn=7 phase=melee").told(),
              "The umpire corrects the turn: turn from 2 to 7, phase from charge to melee.");
    EXPECT_THAT(umpire.refusal("clock turn=0"), HasSubstr("deployment"));
    EXPECT_THAT(umpire.refusal("clock winner=first"), HasSubstr("`over`"));
}

TEST(SuccessorsUmpire, SU37_AnArmyThatHasLostHalfBreaksWhenTheTurnEnds) {
    Umpire umpire = at_table({phalanx}, {gauls, gauls}, false);
    EXPECT_THAT(umpire.order("correct N1 figures=1").dues(), IsEmpty());
    EXPECT_EQ(umpire.order("correct N1 figures=0").state("N1"), "0/8; destroyed");
    EXPECT_THAT(umpire.dues(), Contains("The army of North breaks if the turn ends like this."));
    EXPECT_EQ(umpire.until("charge").progress().winner, Side::first);
    EXPECT_THAT(umpire.refusal("next"), HasSubstr("does not apply"));
    EXPECT_EQ(umpire.order("clock phase=march").progress().winner, std::nullopt);
}

TEST(SuccessorsUmpire, CorrectionsAreLogged) {
    Umpire umpire = at_table({phalanx}, {gauls});
    EXPECT_EQ(umpire.order("correct N1 figures=5 front=4 must-test").told(),
              "The umpire corrects N1 (Gauls): figures from 8 to 5, must-test from no to yes.");
    EXPECT_EQ(umpire.order("test N1").dice_of("N1"), "1 for 2+");
}

TEST(SuccessorsUmpire, KillsThatWereCorrectedAwayCanBePutBack) {
    Umpire umpire = at_table({bowmen}, {gauls});
    umpire.until("shooting").order("correct N1 kills-due=2").order("correct N1 kills-due=0");
    EXPECT_THAT(umpire.order("correct N1 kills-due=3").order("next").state("N1"), HasSubstr("5/8"));
}

TEST(SuccessorsUmpire, RefusalsSayWhyAndChangeNothing) {
    Umpire umpire = at_table({phalanx, bowmen}, {gauls, gauls, gauls});
    umpire.order("charge S1 N1").order("correct N3 figures=0");
    for (const auto& [command, why] : {std::pair("melee S1 N2", "SU-42"),
                                       {"melee S2 N3", "no longer on the table"},
                                       {"melee S2", "takes 2 units"},
                                       {"melee S2 S2", "named twice"},
                                       {"melee S2 N2 facing=top", "facing"},
                                       {"shoot S2 N1", "SU-44"},
                                       {"shoot S2 N2 range=13", "reaches 12"},
                                       {"shoot S2 N2 range=7 woods", "reaches 6"},
                                       {"test S2", "does not apply"},
                                       {"correct N2", "change a value"},
                                       {"correct N2 figures=9", "figures"},
                                       {"correct N3 status=steady", "at least one"}}) {
        EXPECT_THAT(umpire.refusal(command), HasSubstr(why)) << command;
    }
}

TEST(SuccessorsUmpire, SU7_HoldIsRecalledUntilItIsUsed) {
    Umpire umpire = at_table({bowmen, gauls, {"ballista", 3}}, {gauls});
    EXPECT_THAT(umpire.refusal("correct S3 on-hold"), HasSubstr("SU-13"));
    EXPECT_THAT(umpire.order("correct S1 on-hold").dues(),
                ElementsAre(HasSubstr("charge it within 6\", or shoot it within 12\"")));
    EXPECT_EQ(umpire.order("shoot S1 N1").state("S1"), "8/8; has shot");

    umpire.order("correct S2 on-hold").rolls("S2", "6 1 1 1").rolls("N1", "6 6 1 1");
    EXPECT_EQ(umpire.order("melee S2 N1 countercharge").state("S2"), "4/8; fights N1");
    EXPECT_EQ(umpire.state("N1"), "6/8; fights S2");
}

TEST(SuccessorsUmpire, SU31_AnyContactWithTheEnemySpendsAChariot) {
    const Stand chariot{"scythed-chariots", 1};
    Umpire umpire = at_table({chariot, chariot}, {{"ballista", 3}, gauls});
    EXPECT_THAT(umpire.order("melee S1 N1").state("S1"), HasSubstr("abandoned"));
    umpire.order("correct N2 status=routing");
    EXPECT_THAT(umpire.order("charge S2 N2").state("S2"), HasSubstr("abandoned"));
}

TEST(SuccessorsUmpire, SU31_ItsOwnElephantsAreNotTheEnemy) {
    Umpire umpire = at_table({elephant, {"scythed-chariots", 2}}, {gauls});
    umpire.order("correct S1 status=berserk").order("melee S1 S2");
    EXPECT_EQ(umpire.state("S2"), "1/2; fights S1");
}

TEST(SuccessorsUmpire, RefusesWhatTheRulesRefuseOnScreen) {
    Umpire umpire = at_table({bowmen, horse, {"catapult", 4}}, {gauls, elephant});
    EXPECT_THAT(umpire.refusal("melee S1 N1"), HasSubstr("SU-25"));
    EXPECT_THAT(umpire.refusal("charge S2 N2"), HasSubstr("SU-30"));
    umpire.order("correct S3 formation=limbered");
    EXPECT_THAT(umpire.refusal("shoot S3 N1"), HasSubstr("limbered"));
    EXPECT_EQ(umpire.refusal("charge S1 N1 rough"), "accepted");
    EXPECT_EQ(umpire.refusal("charge S2 N2 charging=no"), "accepted");
}

TEST(SuccessorsUmpire, SU25_SU30_TroopsBroughtToAFightThatTheyWouldRefuseAreLogged) {
    Umpire umpire = at_table({bowmen, horse, bowmen}, {gauls, elephant, gauls});
    EXPECT_THAT(umpire.order("charge S1 N1 charging=no").told(),
                testing::ContainsRegex("overrules this: .* will fight only in rough ground"));
    EXPECT_THAT(umpire.order("charge S2 N2 charging=no").told(),
                testing::ContainsRegex("overrules this: .* will not charge elephants"));
    EXPECT_THAT(umpire.order("charge S3 N3 charging=no rough").told(),
                testing::Not(HasSubstr("overrules")));
}

TEST(SuccessorsUmpire, SU42_AHitAndRunUsesUpTheChargePhase) {
    Umpire umpire = at_table({bowmen}, {gauls});
    EXPECT_EQ(umpire.caution("shoot", "S1 N1") + umpire.caution("charge", "S1 N1"), "");
    EXPECT_THAT(umpire.order("shoot S1 N1").caution("charge", "S1 N1"),
                HasSubstr("has already acted in this phase"));
}

TEST(SuccessorsUmpire, SU7_AShotThatIsNotFromHoldLeavesTheUnitOnHold) {
    for (const auto& [ticks, dues] : {std::pair("", 0U), {"from-hold=no", 1U}}) {
        Umpire umpire = at_table({bowmen}, {gauls});
        umpire.order("correct S1 on-hold").until("march");
        EXPECT_EQ(umpire.order(std::string("shoot S1 N1 ") + ticks).dues().size(), dues) << ticks;
    }
}

TEST(SuccessorsUmpire, SU2_BlowsThatLandAtOnceAreCountedAgainstWhatThereWas) {
    Umpire umpire = at_table({elephant, elephant}, {{"gauls", 6}});
    umpire.order("charge S1 N1").order("charge S2 N1").order("melee S1 N1");
    EXPECT_THAT(umpire.told(), HasSubstr("of the 8 kills that land at once, it had only 6"));
}

}  // namespace
}  // namespace astragal::successors
