#include <gmock/gmock.h>

#include "rules/hail_caesar/resolved.hpp"
#include "support/refusal.hpp"

namespace astragal::hail_caesar {
namespace {

/// Medium infantry (6 dice, 3 in support, 5+, stamina 6) for one round, unless `words` say else.
Resolved fought(std::string words, const std::string& handfuls = "") {
    for (const std::string usual :
         {"attacker=medium-infantry", "defender=medium-infantry", "rounds=1"}) {
        if (words.find(usual.substr(0, usual.find('=') + 1)) == std::string::npos)
            words += ' ' + usual;
    }
    return resolve("fight " + words, handfuls);
}

const std::string duel = "attacker=warband defender=legionaries";
const std::string supported =
    duel + " attacker.supports=warband,warband defender.supports=legionaries";
const std::string both = "attacker.casualties attacker.test defender.casualties defender.test";

TEST(Article, OneOnOne) {
    const std::string first = "122334456 136 12334566 2334566 3456 34";
    EXPECT_EQ(fought(duel, first)["ending winner " + both],
              "continues attacker 3 none 4 give-ground");
    const Resolved whole = fought(duel + " rounds=all", first + " 123456 2345 1234456 2446 23");
    EXPECT_EQ(whole.dice(), "9@3 3@3 8@4 7@4 4@6 2d6 6@3 4@4 7@4 4@5 2d6");
    EXPECT_EQ(whole["ending winner rounds " + both], "attacker-breaks defender 2 6 break 6 none");
}

TEST(Article, WithSupports) {
    const std::string first = "122334456 136 12334566 24 35 35 2334566 3456 246 25 34";
    const std::string supports =
        "attacker.support-1.casualties attacker.support-1.test attacker.support-2.casualties "
        "attacker.support-2.test defender.support-1.casualties defender.support-1.test";
    const Resolved round = fought(supported, first);
    EXPECT_EQ(round["ending winner " + both], "continues attacker 4 none 5 give-ground");
    EXPECT_EQ(round[supports], "0 none 0 none 0 none");
    const Resolved whole = fought(supported + " rounds=all",
                                  first + " 123456 2345 24 35 35 1233456 125 246 25 13 44 34 23");
    EXPECT_EQ(whole["ending winner " + both],
              "attacker-breaks draw 6 break 6 give-ground-disordered");
    EXPECT_EQ(whole[supports], "1 hold 0 give-ground 2 none");
}

TEST(Profiles, HC2_SizeChangesDiceAndStamina) {
    EXPECT_EQ(
        fought("attacker=light-cavalry attacker.size=small defender.size=large rounds=2").dice(),
        "5@3 8@4 3@4 8@4");
    EXPECT_EQ(fought("attacker.supports=archers,archers attacker.support-1.size=small "
                     "attacker.support-2.size=large")
                  .dice(),
              "6@3 2@4 4@4 6@4");
    EXPECT_EQ(fought("defender.size=small", "=6")["defender.casualties"], "4");
    EXPECT_EQ(fought("attacker.clash=9 defender.size=large", "=9")["defender.casualties"], "8");
    EXPECT_EQ(fought("attacker=horse-archers attacker.size=small").dice(), "4@3 6@4");
}

TEST(Fight, HC3_ClashThenSustainedAndBothStrikeAtOnce) {
    EXPECT_EQ(fought("attacker=heavy-cavalry defender=medium-cavalry rounds=3").dice(),
              "9@3 8@4 6@4 5@4 6@4 5@4");
    EXPECT_EQ(fought("", "=6").dice(), "6@3 6@5 6@4 2d6");
}

TEST(Fight, HC4_ChargersAndWinnersHitOnThrees) {
    EXPECT_EQ(fought("rounds=2", "=0 =1").dice(), "6@3 6@4 1@5 2d6 6@4 6@3");
    EXPECT_EQ(fought("attacker.round=first").dice(), "6@4 6@4");
}

TEST(Fight, HC4_AFightInProgressRemembersWhoWon) {
    EXPECT_EQ(fought(duel + " previous=attacker").dice(), "6@3 7@4");
    EXPECT_EQ(fought(duel + " previous=defender", "=0 =1").dice(), "6@4 7@3 1@5 2d6");
    EXPECT_EQ(fought(duel + " previous=draw").dice(), "6@4 7@4");
}

TEST(Fight, HC5_ModifiersToHit) {
    EXPECT_EQ(fought("attacker.disordered=true").dice(), "6@4 6@4");
    EXPECT_EQ(fought("defender.casualties=6").dice(), "6@3 6@5 2d6");
    EXPECT_EQ(fought("defender.casualties=6 defender.disordered=true").dice(), "6@3 6@5 2d6");
    EXPECT_EQ(fought("defender.formation=open").dice(), "6@3 6@5");
    EXPECT_EQ(fought("facing=flank").dice(), "6@3 6@5");
    EXPECT_EQ(fought("facing=rear").dice(), "6@3 6@5");
    EXPECT_EQ(fought("attacker.uphill=true").dice(), "6@2 6@4");
    EXPECT_EQ(fought("facing=rear defender=skirmishers defender.disordered=true").dice(),
              "6@3 3@6");
}

TEST(Fight, HC6_HitsThatAreNotSavedAreCasualties) {
    EXPECT_EQ(fought("", "=4 3456")["defender.casualties"], "2");
    EXPECT_EQ(fought("defender.save=none", "=2").dice(), "6@3 6@4 2d6");
    EXPECT_EQ(fought("attacker.rules=pilum defender.save=6", "=2").dice(), "6@3 6@4 2d6");
    EXPECT_EQ(fought("defender.save=none defender.rules=fanatic", "=2").dice(), "6@3 2@6 6@4 2d6");
    EXPECT_EQ(fought("defender.save=2 defender.rules=fanatic", "=2").dice(), "6@3 2@2 6@4 2d6");
}

TEST(Fight, HC7_AUnitIsShakenAtItsStamina) {
    EXPECT_EQ(fought("defender.casualties=4", "=1 =0 =0 23")["defender.test"],
              "give-ground-disordered");
    EXPECT_EQ(fought("defender.casualties=5", "=1 =0 =0 23")["defender.test"], "break");
}

TEST(Fight, HC8_PilaCountInTheFirstRoundAndNotForSupports) {
    EXPECT_EQ(fought("attacker=legionaries attacker.supports=legionaries rounds=2",
                     "=1 =1 =1 =1 =0 =1 =1")
                  .dice(),
              "7@3 1@6 3@4 1@5 6@4 7@4 1@5 3@4 6@4");
    EXPECT_EQ(fought("defender=legionaries", "=0 =1 =1").dice(), "6@3 7@4 1@6");
}

TEST(Fight, HC9_WildFightersRollThreeMissesAgainOnce) {
    EXPECT_EQ(fought("attacker=warband rounds=2").dice(), "9@3 3@3 6@4 6@4 6@4");
    EXPECT_EQ(fought("attacker=warband", "=8 =1 =9").dice(), "9@3 1@3 9@5 6@4");
    EXPECT_EQ(fought("attacker=warband attacker.wild-spent=true").dice(), "9@3 6@4");
}

TEST(Fight, HC10_ToughFightersRollOneMissAgainEveryRound) {
    EXPECT_EQ(fought("attacker.rules=tough-fighters,wild-fighters rounds=2").dice(),
              "6@3 4@3 6@4 6@4 1@4 6@4");
    EXPECT_EQ(fought("attacker.rules=tough-fighters,wild-fighters", "=4 =0 =4").dice(),
              "6@3 2@3 4@5 6@4");
}

TEST(Fight, HC13_SupportsRollShortDiceWithNoBonusOrReroll) {
    EXPECT_EQ(fought("attacker.supports=warband,light-chariots").dice(), "6@3 2@4 4@4 6@4");
    EXPECT_EQ(fought("attacker.supports=archers previous=attacker").dice(), "6@3 3@4 6@4");
    EXPECT_EQ(fought("attacker.supports=skirmishers,archers attacker.disordered=true").dice(),
              "6@4 2@5 3@4 6@4");
}

TEST(Fight, HC14_TheLoserTestsAtMinusTheDifference) {
    EXPECT_EQ(fought("", "=3 =0 =1 =0 45")["winner " + both], "attacker 1 none 3 give-ground");
    EXPECT_EQ(fought("", "=3 =0 =1 =0 46")["defender.test"], "hold");
    EXPECT_EQ(fought("", "=0 =2 =0 22")["winner ending"], "defender attacker-breaks");
}

TEST(Fight, HC15_AfterADrawOnlyTheShakenTest) {
    EXPECT_EQ(fought("defender.casualties=5 rounds=all", "=1 =0 =1 =0 34")["ending " + both],
              "separate 1 none 6 give-ground");
    EXPECT_EQ(fought("attacker.casualties=6 defender.casualties=6", "=0 =0 22 13")["ending"],
              "both-break");
}

TEST(Fight, HC16_ExcessPassesToTheSupportWithFewest) {
    const std::string worn = "defender.casualties=6 defender.supports=archers,archers ";
    const std::string carried =
        "defender.casualties defender.support-1.casualties defender.support-2.casualties";
    EXPECT_EQ(fought(worn, "=3")[carried], "6 2 1");
    EXPECT_EQ(fought(worn + "defender.support-1.casualties=2", "=3")[carried], "6 3 2");
    EXPECT_EQ(
        fought(worn + "defender.support-1.stamina=1 defender.support-2.stamina=2", "=5")[carried],
        "6 1 2");
}

TEST(Fight, HC19_TwiceStaminaBreaksEvenAWinner) {
    const Resolved shattered = fought("defender.stamina=2", "=4 =0 =5 =0");
    EXPECT_EQ(shattered["winner ending defender.test"], "defender defender-breaks break");
    EXPECT_EQ(shattered.dice(), "6@3 4@5 6@4 5@5 2d6");
    EXPECT_EQ(fought("defender.stamina=2", "=3 =0 =5 =0")["defender.test"], "none");
}

TEST(Fight, HC21_SupportsOfABrokenUnitTestOnTheirOwnColumns) {
    const std::string tests = "defender.test defender.support-1.test defender.support-2.test";
    const std::string two = "defender.supports=archers,light-cavalry";
    EXPECT_EQ(fought(two, "=2 =0 =0 =0 =0 11 45 45")[tests],
              "break give-ground give-ground-disordered");
    // It won, so they are unmodified. The first has just been shaken by what passed to it.
    EXPECT_EQ(fought(two + " defender.stamina=1 defender.support-1.stamina=1",
                     "=2 =0 =3 =0 =0 =0 66 22 55")[tests],
              "break break hold");
}

TEST(Fight, HC25_ACommanderAddsAttacksEveryRound) {
    EXPECT_EQ(fought("attacker.commander=3 defender.commander=1 rounds=2").dice(),
              "9@3 7@4 9@4 7@4");
}

TEST(Fight, HC26_ACommanderFallsOnThirteenLessHisAttacks) {
    const std::string risk = "commander-risk=true rounds=2 attacker.commander=";
    EXPECT_EQ(fought(risk + "3", "=0 =0 46").dice(), "9@3 6@4 2d6 6@4 6@4");
    EXPECT_EQ(fought(risk + "3", "=0 =0 45")["attacker.commander-falls"], "false");
    EXPECT_EQ(fought(risk + "1", "=0 =0 56")["attacker.commander-falls"], "false");
    EXPECT_EQ(fought(risk + "1", "=0 =0 66")["attacker.commander-falls"], "true");
}

TEST(Fight, HC28_ClosedRanksHoldOnlyToTheFrontAndNotOnTheCharge) {
    const std::string closed = "defender=heavy-infantry defender.closed-ranks=true";
    EXPECT_EQ(fought(closed, "=1 =1").dice(), "6@3 1@3 7@5");
    EXPECT_EQ(fought(closed + " facing=flank", "=1 =1").dice(), "6@3 1@4 7@5");
    EXPECT_EQ(fought("attacker=heavy-infantry attacker.closed-ranks=true").dice(), "7@3 6@4");
    EXPECT_EQ(fought("defender.closed-ranks=true", "=1 =1").dice(), "6@3 1@5 6@4");
}

TEST(Fight, HC30_SeveralUnitsAddTheirCasualtiesAndAllTestIfTheyLose) {
    const std::string three = "second=archers third=elephants third.rules=none third.facing=rear";
    const Resolved won = fought(three, "=1 =0 =1 =0 =1 =0 =0 55");
    EXPECT_EQ(won.dice(), "6@3 1@5 4@3 1@5 4@3 1@5 6@5 2d6");
    EXPECT_EQ(won["defender.casualties defender.test"], "3 give-ground");
    EXPECT_EQ(fought(three, "=0 =0 =0 =1 =0 11 44 66")
                  ["ending attacker.test second.casualties second.test third.test"],
              "continues break 0 give-ground hold");
}

TEST(Fight, HC30_TheDefenderTurnsOnTheNextWhenTheFirstBreaks) {
    EXPECT_EQ(fought("second=archers rounds=2", "=0 =0 =1 =0 11 66 =0 =1").dice(),
              "6@3 4@3 6@5 1@5 2d6 2d6 4@4 6@4 1@6 2d6");
}

TEST(Fight, HC30_OneOfSeveralThatGivesGroundIsOutOfTheFight) {
    const std::string two = "second=archers rounds=2";
    const std::string first = "6@3 4@3 6@5 1@5 2d6 2d6 ";
    EXPECT_EQ(fought(two, "=0 =0 =1 =0 66 44").dice(), first + "6@4 6@3");
    EXPECT_EQ(fought(two, "=0 =0 =1 =0 44 44").dice(), first + "6@4 6@3");
    EXPECT_EQ(fought(two, "=0 =0 =1 =0 66 44 =0 =1 =0 11")["ending"], "attacker-breaks");
}

TEST(Fight, HC36_ACounterchargeCountsAsACharge) {
    const std::string horse = "countercharge=true defender=medium-cavalry";
    EXPECT_EQ(fought(horse).dice(), "6@5 8@3");
    EXPECT_EQ(fought("countercharge=true").dice(), "6@3 6@4");
    EXPECT_EQ(fought(horse + " facing=flank").dice(), "6@3 8@5");
    EXPECT_EQ(fought(horse + " defender.formation=open").dice(), "6@3 8@5");
}

TEST(Fight, HC36_ClosingShotsComeFirstAndCanStopTheCharge) {
    const Resolved met = fought("closing-shots=true", "551 =0");
    EXPECT_EQ(met.dice(), "3@5 2@5 6@3 6@4");
    EXPECT_EQ(met["winner attacker.casualties"], "draw 2");
    EXPECT_EQ(fought("closing-shots=true", "611 =0 22")["ending attacker.test"],
              "separate retreat-disordered");
    EXPECT_EQ(fought("closing-shots=true", "611 =0 11")["ending"], "attacker-breaks");
    EXPECT_EQ(fought("closing-shots=true", "611 =0 33").dice(), "3@5 1@5 2d6 6@4 6@4");
    EXPECT_EQ(fought("closing-shots=true defender.disordered=true").dice(), "6@3 6@5");
}

TEST(Fight, HC49_ASecondChargerFightsOnWhenClosingShotsStopTheFirst) {
    // One casualty and a test of 4: it retreats. The archers strike alone, and take the reply.
    const Resolved met = fought("closing-shots=true second=archers", "611 =0 22 =0 =1");
    EXPECT_EQ(met.dice(), "3@5 1@5 2d6 4@3 6@5 1@6 2d6");
    EXPECT_EQ(met["ending attacker.test attacker.casualties second.casualties"],
              "continues retreat-disordered 1 1");
}

TEST(Fight, HC39_AColumnHasOneDieAndAPoorSave) {
    EXPECT_EQ(fought("defender=heavy-infantry defender.formation=column", "=1 =1").dice(),
              "6@3 1@6 1@4");
    EXPECT_EQ(fought("attacker.supports=archers attacker.support-1.formation=column").dice(),
              "6@3 1@4 6@4");
    EXPECT_EQ(fought("defender.formation=testudo", "=1 =1").dice(), "6@3 1@5 6@4");
}

TEST(Fight, HC40_AWedgeSavesBetter) {
    EXPECT_EQ(fought("defender.formation=wedge", "=1 =1").dice(), "6@3 1@4 6@4");
}

TEST(Fight, HC41_FanaticsSaveBetterUntilShaken) {
    EXPECT_EQ(fought("defender.rules=fanatic", "=1 =1").dice(), "6@3 1@4 6@4");
    EXPECT_EQ(fought("defender.rules=fanatic defender.casualties=6", "=1 =1").dice(),
              "6@3 1@5 6@5 2d6");
}

TEST(Fight, HC41_StubbornTroopsRollOneSaveAgain) {
    const std::string stubborn = "defender.rules=stubborn attacker.supports=archers";
    const Resolved first = fought(stubborn, "=2 =0 =1 =1 =0");
    EXPECT_EQ(first.dice(), "6@3 2@5 1@5 3@4 1@5 6@4 2d6");
    EXPECT_EQ(first["defender.casualties"], "2");
    EXPECT_EQ(fought(stubborn, "=2 =2 =1 =0 =1").dice(), "6@3 2@5 3@4 1@5 1@5 6@4");
}

TEST(Fight, HC41_APhalanxDrawsANarrowLossUntilShaken) {
    EXPECT_EQ(fought("defender.rules=phalanx", "=2")["winner defender.test"], "draw none");
    EXPECT_EQ(fought("defender.rules=phalanx", "=3")["winner"], "attacker");
    EXPECT_EQ(fought("defender.rules=phalanx defender.casualties=5", "=1")["winner"], "attacker");
    EXPECT_EQ(fought("attacker.rules=phalanx", "=0 =1")["winner"], "draw");
}

TEST(Fight, HC42_SpearsCancelAChargeAndDisorderCavalry) {
    EXPECT_EQ(fought("defender.rules=long-spear").dice(), "6@4 6@4");
    EXPECT_EQ(fought("defender.rules=pike attacker.rules=long-spear").dice(), "6@3 6@4");
    const std::string horse = "attacker=medium-cavalry defender.rules=";
    EXPECT_EQ(fought(horse + "long-spear", "3").dice(), "1@4 8@5 6@4");
    EXPECT_EQ(fought(horse + "long-spear", "4").dice(), "1@4 8@4 6@4");
    EXPECT_EQ(fought(horse + "pike").dice(), "8@5 6@4");
    EXPECT_EQ(fought(horse + "pike facing=flank").dice(), "8@3 6@5");
}

TEST(Fight, HC43_LancesCountOnlyOnTheCharge) {
    EXPECT_EQ(fought("attacker=cataphracts rounds=2", "=1 =1 =0 =1 =1").dice(),
              "9@3 1@6 6@4 6@4 1@5 6@4");
    EXPECT_EQ(fought("attacker.rules=lance", "=1 =1").dice(), "6@3 1@6 6@4");
    EXPECT_EQ(fought("defender=cataphracts", "=0 =1 =1").dice(), "6@3 9@4 1@5");
    EXPECT_EQ(fought("defender=cataphracts countercharge=true", "=0 =1 =1").dice(), "6@5 9@3 1@6");
}

TEST(Fight, BadArgumentsAreRefusedByName) {
    const std::string line = "resolve hail-caesar fight " + duel;
    EXPECT_TRUE(test::is_refused(line + " attacker.rules=berserk", {"attacker.rules", "berserk"}));
    EXPECT_TRUE(test::is_refused(line + " defender.supports=archers,archers,archers,archers",
                                 {"defender.supports", "3"}));
    EXPECT_TRUE(
        test::is_refused(line + " defender.casualties=7", {"defender.casualties", "HC-16"}));
    EXPECT_TRUE(test::is_refused(line + " third=warband", {"third", "second"}));
    EXPECT_TRUE(
        test::is_refused(line + " attacker.support-1.casualties=1", {"attacker.support-1"}));
}

}  // namespace
}  // namespace astragal::hail_caesar
