#include "support/umpire.hpp"

#include <gmock/gmock.h>

#include "formats/scenario_file.hpp"
#include "rules/hail_caesar/resolved.hpp"

namespace astragal::hail_caesar {
namespace {

using test::Umpire;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// At South's first command phase. The positions mean nothing.
Umpire at_table(std::vector<Troop> south, std::vector<Troop> north, bool reserves = true) {
    for (auto* army : {&south, &north}) {
        for (double x = 0; Troop & troop : *army) {
            troop.x = x += 12;
            troop.y = army == &south ? 20 : 50;
        }
    }
    Umpire umpire("hail-caesar", Lineup{south, north, "", reserves}.toml(), is_high);
    umpire.order("next");
    return umpire;
}

const Troop cohort{"medium-infantry"};

TEST(HailCaesarUmpire, IsOfferedWhatFitsTheUnitsPicked) {
    Umpire umpire = at_table({cohort}, {{"legionaries"}, {"heavy-cavalry"}});
    EXPECT_EQ(umpire.verbs(""), "next clock");
    EXPECT_EQ(umpire.verbs("S1"), "order pass correct");
    EXPECT_EQ(umpire.verbs("S1 N1"), "melee shoot charge");
    EXPECT_THAT(umpire.form("melee", "S1 N1"), Contains("close-ranks=false"));
    EXPECT_THAT(umpire.form("melee", "S1 N2"), Contains("countercharge=false"));
    umpire.order("charge S1 N1 N1.supports=N2 N1.uphill");
    EXPECT_EQ(umpire.verbs("S1 N1"), "melee part");
    std::vector<std::string> form = umpire.form("melee", "S1 N1");
    EXPECT_THAT(form, Contains("N1.saves.modifier=0"));
    std::erase_if(form, [](const std::string& fact) {
        return fact.ends_with("modifier=0") || fact.ends_with("reason=");
    });
    EXPECT_THAT(form, ElementsAre("S1.supports=", "S1.uphill=false", "S1.commander=0",
                                  "N1.supports=N2", "N1.uphill=true", "N1.commander=0"));
}

TEST(HailCaesarUmpire, TicksChangeTheDice) {
    for (const auto& [ticks, south, north] :
         {std::tuple("", "6 for 3+", "7 for 4+"),
          {"charging=no", "6 for 4+", "7 for 4+"},
          {"facing=rear", "6 for 3+", "7 for 5+"},
          {"close-ranks", "6 for 3+", "7 for 5+"},
          {"N1.uphill", "6 for 3+", "7 for 3+"},
          {"S1.commander=2", "8 for 3+, 2 added", "7 for 4+"}}) {
        Umpire umpire = at_table({cohort}, {{"heavy-infantry"}});
        umpire.order(std::string("melee S1 N1 ") + ticks);
        EXPECT_EQ(umpire.dice_of("S1"), south) << ticks;
        EXPECT_EQ(umpire.dice_of("N1"), north) << ticks;
    }
}

TEST(HailCaesarUmpire, CasualtiesDisorderAndSpentRerollsCarryOver) {
    Umpire umpire = at_table({{"warband"}}, {cohort});
    // N1 loses by two, and scores 5: it gives ground in disorder.
    umpire.rolls("S1", hits(2, 9)).rolls("N1", "1 1").rolls("N1", hits(0, 6)).rolls("N1", "3 4");
    EXPECT_THAT(umpire.order("melee S1 N1").told(), HasSubstr("back 6\""));
    EXPECT_EQ(umpire.state("N1"), "2/6 hurt; disordered, fights S1");
    umpire.order("melee S1 N1").order("part S1 N1").order("melee S1 N1");
    EXPECT_EQ(umpire.dice_of("S1"), "9 for 3+, 3 for 3+, 6 for 3+, 9 for 3+");
    EXPECT_EQ(umpire.dice_of("N1", "hits"), "6 for 4+, 6 for 5+, 6 for 5+");
}

TEST(HailCaesarUmpire, HC16_HC21_SupportsAreRememberedAndShareTheLoss) {
    Umpire umpire = at_table({cohort}, {cohort, cohort});
    umpire.order("correct N1 casualties=5").order("melee S1 N1 N1.supports=N2");
    umpire.rolls("S1", hits(3, 6)).rolls("N1", "1 1 1").rolls("N1", hits(0, 6)).rolls("N1", "3 3");
    umpire.order("melee N1 S1");
    EXPECT_EQ(umpire.dice_of("N2"), "3 for 4+, 3 for 4+, 2 added");
    EXPECT_EQ(umpire.state("N1"), "6/6 hurt; broken");
    EXPECT_THAT(umpire.state("N2"), StartsWith("2/6 hurt"));
    EXPECT_EQ(umpire.state("S1"), "0/6 hurt");
}

TEST(HailCaesarUmpire, HC49_EachSideOfAUnitTakesOneEnemy) {
    Umpire umpire = at_table({cohort, cohort, cohort, cohort, cohort}, {cohort});
    EXPECT_THAT(umpire.order("charge S1 N1").refusal("charge S2 N1 facing=front"),
                HasSubstr("HC-49"));
    EXPECT_THAT(umpire.order("charge S2 N1").order("charge S3 N1").order("charge S4 N1").told(),
                HasSubstr("rear"));
    EXPECT_THAT(umpire.refusal("charge S5 N1"), HasSubstr("every side"));
    EXPECT_THAT(umpire.order("melee S3 N1").dues(), IsEmpty());
    EXPECT_EQ(umpire.dice_of("S1") + ", " + umpire.dice_of("N1"), "6 for 3+, 6 for 5+");
}

TEST(HailCaesarUmpire, HC37_AShotMarksItsCasualtiesAndItsTest) {
    Umpire umpire = at_table({{"archers"}}, {cohort});
    umpire.rolls("S1", "6 5 4").rolls("N1", "4 3").rolls("N1", "2 2");
    umpire.order("shoot S1 N1 range=15 cover");
    EXPECT_EQ(umpire.dice_of("S1"), "3 for 5+");
    EXPECT_EQ(umpire.state("N1"), "1/6 hurt; disordered");
    EXPECT_THAT(umpire.refusal("shoot S1 N1"), HasSubstr("already shot"));
}

TEST(HailCaesarUmpire, HC24_HC48_SupportsAreEngaged) {
    Umpire umpire = at_table({cohort, cohort}, {cohort, cohort});
    umpire.order("charge S1 N1 N1.supports=N2").order("correct N2 disordered");
    EXPECT_THAT(umpire.refusal("shoot S2 N2"), HasSubstr("supporting"));
    EXPECT_THAT(umpire.refusal("shoot N2 S2"), HasSubstr("supporting"));
    EXPECT_THAT(umpire.until("command").until("command").state("N2"), HasSubstr("disordered"));
    umpire.order("part S1 N1").until("command").until("command");
    EXPECT_THAT(umpire.state("N2"), Not(HasSubstr("disordered")));
}

TEST(HailCaesarUmpire, HC12_SupportsTakeNoOrdersAndDoNotCharge) {
    Umpire umpire = at_table({cohort, cohort, cohort}, {cohort, {"heavy-cavalry"}});
    umpire.order("correct S2 casualties=3").order("melee S1 N1 S1.supports=S2 N1.supports=N2");
    EXPECT_THAT(umpire.state("S2"), HasSubstr("supporting"));
    for (const char* command : {"order S2", "order S2 to=rally", "charge S2 N2 charging"})
        EXPECT_THAT(umpire.refusal(command), HasSubstr("HC-12")) << command;
    EXPECT_THAT(umpire.refusal("order S3 with=S2"), HasSubstr("with"));
    EXPECT_THAT(umpire.form("charge", "S3 N2"), Not(Contains("countercharge=false")));
    EXPECT_THAT(umpire.order("part S1 N1").order("order S2 to=rally").state("S2"),
                StartsWith("2/6 hurt"));
}

TEST(HailCaesarUmpire, HC7_AShakenUnitSupportsOnlyWhereItStood) {
    Umpire umpire = at_table({cohort, cohort}, {cohort, cohort, cohort});
    for (const std::string unit : {"S2", "N2", "N3"})
        umpire.order("correct " + unit + " casualties=6");
    EXPECT_THAT(umpire.refusal("melee S2 N1"), HasSubstr("HC-7"));
    EXPECT_THAT(umpire.refusal("melee S1 N1 S1.supports=S2"), HasSubstr("HC-7"));
    umpire.order("melee S1 N1 N1.supports=N2");
    EXPECT_THAT(umpire.refusal("melee S1 N1 N1.supports=N2,N3"), HasSubstr("HC-7"));
    umpire.order("melee S1 N1 S1.supports=S2 S1.unmoved");
    EXPECT_EQ(umpire.dice_of("N2"), "3 for 5+, 3 for 5+");
    EXPECT_EQ(umpire.dice_of("S2"), "3 for 5+");
}

TEST(HailCaesarUmpire, HC49_AChargerShakenByClosingShotsStillChargesHome) {
    Umpire umpire = at_table({cohort}, {cohort});
    umpire.order("correct S1 casualties=5").rolls("N1", "5 1 1").order("shoot N1 S1 closing");
    EXPECT_THAT(umpire.order("charge S1 N1").told(), HasSubstr("charges the front"));
    EXPECT_THAT(umpire.state("S1"), HasSubstr("shaken"));
}

TEST(HailCaesarUmpire, HC23_AUnitThatBeganItsTurnDisorderedDoesNotCharge) {
    Umpire umpire = at_table({cohort}, {cohort});
    umpire.order("correct N1 disordered").until("command");
    EXPECT_THAT(umpire.refusal("charge N1 S1 charging"), HasSubstr("HC-23"));
}

TEST(HailCaesarUmpire, HC11_AUnitThatTouchesFightsThoughThatSideIsTaken) {
    Umpire umpire = at_table({cohort, cohort}, {cohort});
    umpire.order("charge S1 N1").order("melee S2 N1 facing=front charging=no");
    EXPECT_EQ(umpire.dice_of("S2") + ", " + umpire.dice_of("N1"), "6 for 4+, 6 for 4+");
}

TEST(HailCaesarUmpire, HC32_HC34_OrdersSpendTheRerollAndSilenceACommander) {
    Umpire umpire = at_table({cohort, cohort, cohort}, {cohort});
    umpire.rolls("Caesar", "4 4").rolls("Caesar", "2 3").order("order S1 with=S2 distance=13");
    EXPECT_THAT(umpire.told(), HasSubstr("rolls 5 against 7: two moves"));
    EXPECT_THAT(umpire.refusal("order S2"), HasSubstr("already acted"));
    umpire.order("correct S3 casualties=6");
    EXPECT_THAT(umpire.refusal("order S3 to=charge"), HasSubstr("HC-7"));
    EXPECT_THAT(umpire.order("order S3 to=rally").state("S3"), StartsWith("5/6 hurt"));
    EXPECT_THAT(umpire.refusal("order S4"), HasSubstr("no more orders"));
}

TEST(HailCaesarUmpire, HC31_OnlyTheActingSideGivesOrders) {
    Umpire umpire = at_table({cohort}, {cohort});
    EXPECT_THAT(umpire.refusal("order N1"), HasSubstr("own side's turn (HC-31)"));
    EXPECT_THAT(umpire.until("shooting").order("order S1").told(),
                StartsWith("The umpire overrules this: orders are given in the command phase"));
    EXPECT_THAT(umpire.until("command").order("order N1").told(), StartsWith("Brennus gives"));
}

TEST(HailCaesarUmpire, HC29_TheOddsOfAnOrderCountAFreeMove) {
    const Lineup lineup{{{"legionaries"}, {foot, 40}}, {{foot, 30, 50}}};
    const Source source{"table.toml", "format = 1\nrules = 'hail-caesar'\n" + lineup.toml()};
    const auto game = open_scenario(source, std::nullopt, Venue::table).game;
    const auto rolls = game->forecast(Side::first, game->parse("order S1 with=S2"));
    ASSERT_EQ(rolls.size(), 2U);
    // 11 fails twice. Only the legionaries are drilled.
    const auto moves = [](const Forecast& roll) {
        const auto call = fmt::format("order {}", fmt::join(roll.call.arguments, " "));
        return roll.title + ": " + resolve(call, "56 56")["moves"];
    };
    EXPECT_EQ(moves(rolls.front()), "The order to S2: 0");
    EXPECT_EQ(moves(rolls.back()), "The order to S1, with a free move if it fails: 1");
}

TEST(HailCaesarUmpire, HC52_AFlankerEnteredAfterTheRoundFightsNextTurn) {
    Umpire umpire = at_table({cohort, cohort}, {cohort});
    umpire.until("melee").order("melee S1 N1");
    EXPECT_THAT(umpire.refusal("melee S2 N1 facing=flank"), HasSubstr("had its round this turn"));
    EXPECT_THAT(umpire.order("charge S2 N1 facing=flank").told(), HasSubstr("next turn"));
    EXPECT_THAT(umpire.dues(), IsEmpty());
    EXPECT_EQ(umpire.dice_of("S1"), "6 for 3+");
    umpire.until("melee").order("melee S2 N1");
    EXPECT_EQ(umpire.dice_of("S1"), "6 for 3+, 6 for 4+");
    EXPECT_EQ(umpire.dice_of("S2"), "6 for 3+");
    EXPECT_THAT(umpire.order("melee S1 N1").told(),
                StartsWith("The umpire overrules this: S1 (Medium infantry) has already fought"));
}

TEST(HailCaesarUmpire, HC12_AUnitSupportsOneFightInATurn) {
    Umpire umpire = at_table({cohort, cohort}, {cohort, cohort, cohort});
    umpire.order("charge S1 N1 N1.supports=N2");
    EXPECT_THAT(umpire.order("charge S2 N3 N3.supports=N2").told(),
                HasSubstr("stops supporting N1"));
    umpire.until("melee").order("melee S1 N1 N1.supports=N2");
    EXPECT_THAT(umpire.refusal("melee S2 N3 N3.supports=N2"), HasSubstr("already taken part"));
    EXPECT_EQ(umpire.order("melee S2 N3").dice_of("N2"), "3 for 4+");
    umpire.until("melee").order("melee S2 N3 N3.supports=N2").order("melee S1 N1");
    EXPECT_EQ(umpire.dice_of("N2"), "3 for 4+, 3 for 4+");
}

TEST(HailCaesarUmpire, HC12_EveryUnitOfAFightIsAskedForSupportsOfItsOwn) {
    Umpire umpire = at_table({cohort, cohort, cohort}, {cohort});
    umpire.order("charge S1 N1 S1.supports=S3").order("charge S2 N1");
    EXPECT_THAT(umpire.refusal("melee S2 N1 S2.supports=S3"), HasSubstr("only one unit"));
    umpire.order("melee S2 N1 S2.supports=S3 S1.supports=none");
    EXPECT_EQ(umpire.dice_of("S3"), "3 for 4+");
    EXPECT_EQ(umpire.state("S3"), "0/6 hurt; supporting S2");
}

TEST(HailCaesarUmpire, HC12_TheRosterSaysWhoSupportsWhom) {
    Umpire umpire = at_table({cohort}, {cohort, cohort, cohort, cohort});
    umpire.order("charge S1 N1 N1.supports=N2,N3");
    EXPECT_EQ(umpire.state("N1"), "0/6 hurt; supported by N2, N3, fights S1");
    EXPECT_EQ(umpire.state("N2"), "0/6 hurt; supporting N1");
    EXPECT_EQ(umpire.order("part S1 N1").state("N2"), "0/6 hurt");
}

TEST(HailCaesarUmpire, HC12_TheNeighboursOfAChargeMayStillTakeAnOrder) {
    Umpire umpire = at_table({cohort, cohort}, {cohort});
    EXPECT_EQ(umpire.order("charge S1 N1 S1.supports=S2").refusal("order S2"), "accepted");
}

TEST(HailCaesarUmpire, HC36_ClosingShotsMayBeEnteredAfterTheCharge) {
    Umpire umpire = at_table({cohort, cohort}, {cohort, cohort});
    umpire.order("charge S1 N1").rolls("N1", "5 4 1").order("shoot N1 S1");
    EXPECT_EQ(umpire.dice_of("N1"), "3 for 5+");
    EXPECT_EQ(umpire.state("S1"), "1/6 hurt; fights N1");
    EXPECT_THAT(umpire.refusal("shoot N1 S1 closing"), HasSubstr("already shot"));
    // A test of 4 drives the charger back.
    umpire.order("charge S2 N2").rolls("N2", "6 1 1").rolls("S2", "1").rolls("S2", "2 2");
    EXPECT_THAT(umpire.order("shoot N2 S2 closing").told(), HasSubstr("is stopped"));
    EXPECT_EQ(umpire.state("S2"), "1/6 hurt; disordered");
}

TEST(HailCaesarUmpire, HC49_ClosingShotsAreTheOneAnswerOfAUnitThatIsFreeToGiveIt) {
    for (const auto& [before, why] : {std::pair("charge S1 N1 facing=flank", "from the front"),
                                      {"charge S1 N1 close-ranks", "does not apply"},
                                      {"melee S1 N1", "does not apply"},
                                      {"correct N1 disordered", "HC-23"}}) {
        Umpire umpire = at_table({cohort}, {{"heavy-infantry"}});
        EXPECT_THAT(umpire.order(before).refusal("shoot N1 S1 closing"), HasSubstr(why)) << before;
    }
}

TEST(HailCaesarUmpire, HC36_ClosingShotsEnteredBeforeTheChargeLeaveNoOtherAnswer) {
    for (const auto& [troop, answer] :
         {std::pair("heavy-infantry", "close-ranks"), {"light-cavalry", "countercharge"}}) {
        Umpire umpire = at_table({cohort}, {{troop}});
        umpire.order("shoot N1 S1 closing");
        EXPECT_THAT(umpire.refusal(fmt::format("charge S1 N1 {}", answer)),
                    HasSubstr("already answered with closing shots"));
        EXPECT_EQ(umpire.refusal("charge S1 N1"), "accepted");
    }
}

TEST(HailCaesarUmpire, HC36_WhoMayCounterchargeIsAlikeOnScreenAndInTheCalculator) {
    struct Case {
        const char* troop;
        const char* state;
        bool may;
    };
    for (const auto& [troop, state, may] : {Case{"light-cavalry", "casualties=5", true},
                                            {"light-cavalry", "casualties=6", false},
                                            {"light-cavalry", "disordered=true", false},
                                            {"light-cavalry", "formation=open", false},
                                            {"light-infantry", "casualties=5", false}}) {
        SCOPED_TRACE(fmt::format("{} {}", troop, state));
        Umpire umpire = at_table({cohort}, {{troop}});
        umpire.order(fmt::format("correct N1 {}", state));
        EXPECT_EQ(umpire.refusal("charge S1 N1 countercharge") == "accepted", may);

        const auto call =
            fmt::format("fight attacker={} defender={} defender.{} rounds=1", foot, troop, state);
        EXPECT_EQ(resolve(call + " countercharge").dice() != resolve(call).dice(), may);

        const std::string_view given = state;
        Skirmish game = Skirmish::begun(face_off(
            {foot}, 4, {troop, 30, 0, given == "formation=open" ? "formation = 'open'" : ""}));
        game.unit("N1").casualties = given == "casualties=6" ? 6 : 5;
        game.unit("N1").disordered = given == "disordered=true";
        EXPECT_EQ(game.order("charge S1 N1").refusal("countercharge") == "accepted", may);
    }
}

TEST(HailCaesarUmpire, HC11_AUnitThatCouldNotMoveIntoAFightMayStillTouchOne) {
    Umpire umpire = at_table({cohort}, {cohort, cohort});
    umpire.order("correct S1 casualties=6").order("charge S1 N1 touches");
    EXPECT_THAT(umpire.refusal("charge S1 N2"), HasSubstr("is fighting"));
    EXPECT_THAT(umpire.order("charge S1 N2 touches").state("S1"),
                HasSubstr("fights N1, fights N2"));
}

TEST(HailCaesarUmpire, HC37_TroopsWithOnlyLongRangeDiceShootAtLongRange) {
    Umpire umpire = at_table({{"archers", 0, 0, "short-range = 0"}}, {cohort});
    EXPECT_THAT(umpire.refusal("shoot S1 N1"), HasSubstr("no short-range dice"));
    EXPECT_THAT(umpire.order("shoot S1 N1 range=10").told(), StartsWith("The umpire overrules"));
    EXPECT_EQ(umpire.dice_of("S1"), "3 for 4+");
}

TEST(HailCaesarUmpire, HC18_AWaveringTargetHoldsInDisorderUnlessItRetreats) {
    for (const auto& [ticks, state] :
         {std::pair("", "0/6 hurt; disordered"), {"holds=no", "0/6 hurt"}}) {
        Umpire umpire = at_table({cohort}, {cohort});
        umpire.rolls("S1", "6 1 1").rolls("N1", "6").rolls("N1", "3 3");
        EXPECT_EQ(umpire.order(std::string("shoot S1 N1 ") + ticks).state("N1"), state);
    }
}

TEST(HailCaesarUmpire, HC47_ACommanderWhoseUnitBreaksGoesToAnother) {
    Umpire umpire = at_table({cohort}, {cohort, cohort, cohort}, false);
    umpire.rolls("S1", hits(1, 6)).rolls("N2", "1").rolls("N2", hits(0, 6)).rolls("N2", "1 1");
    EXPECT_EQ(umpire.order("melee S1 N2").state("N1"), "0/6 hurt; Brennus (general, leadership 8)");
}

TEST(HailCaesarUmpire, NextPhaseAsksBeforeItPassesOverAMelee) {
    Umpire umpire = at_table({cohort}, {cohort});
    EXPECT_EQ(umpire.order("charge S1 N1").caution("next", ""), "");
    EXPECT_THAT(umpire.until("melee").caution("next", ""),
                HasSubstr("Melee: S1 (Medium infantry) against N1"));
    EXPECT_THAT(umpire.order("next").told(), StartsWith("The umpire overrules this"));
    EXPECT_EQ(umpire.until("melee").order("melee S1 N1").caution("next", ""), "");
}

TEST(HailCaesarUmpire, HC31_TheSidesTakeTurnsAndEachFightFallsDueInBoth) {
    Umpire umpire = at_table({cohort}, {cohort});
    const auto melee = ElementsAre("Melee: S1 (Medium infantry) against N1 (Medium infantry)");
    EXPECT_THAT(umpire.order("charge S1 N1").dues(), melee);
    EXPECT_EQ(umpire.order("next").progress().phase, "shooting");
    EXPECT_THAT(umpire.order("next").order("melee S1 N1").dues(), IsEmpty());
    EXPECT_EQ(umpire.order("next").progress(), (Progress{1, false, {}, "command", Side::second}));
    EXPECT_THAT(umpire.dues(), melee);
    EXPECT_EQ(umpire.until("command").progress(), (Progress{2, false, {}, "command", Side::first}));
}

TEST(HailCaesarUmpire, HC44_AnArmyBreaksWhenTheTurnEnds) {
    Umpire umpire = at_table({cohort}, {cohort, cohort}, false);
    EXPECT_THAT(umpire.order("correct N1 broken").dues(), IsEmpty());
    EXPECT_THAT(umpire.order("correct N2 casualties=6").dues(),
                ElementsAre("The division Main breaks if the turn ends like this.",
                            "The army of North breaks if the turn ends like this."));
    EXPECT_EQ(umpire.until("command").progress().winner, Side::first);
}

TEST(HailCaesarUmpire, CorrectionsAreLogged) {
    Umpire umpire = at_table({cohort}, {cohort});
    EXPECT_EQ(umpire.order("correct S1 casualties=3 disordered").told(),
              "The umpire corrects S1 (Medium infantry): casualties from 0 to 3, disordered from "
              "no to yes.");
    umpire.order("correct S1 broken").order("correct S1 broken=no");
    EXPECT_EQ(umpire.state("S1"), "3/6 hurt; disordered");
}

TEST(HailCaesarUmpire, RefusalsSayWhyAndChangeNothing) {
    const Troop wedge{"warband", 0, 0, "formation = 'wedge', rules = ['wedge']"};
    Umpire umpire = at_table({cohort, {"skirmishers"}, wedge}, {{"legionaries"}, cohort});
    umpire.order("correct N2 casualties=6");
    for (const auto& [command, why] : {std::pair("melee S1 S2", "not an enemy"),
                                       {"melee S2 N1 charging", "HC-39"},
                                       {"melee N2 S1 charging", "HC-7"},
                                       {"melee S1 N1 facing=flank close-ranks", "HC-36"},
                                       {"melee S1 N1 N1.supports=N2,N2", "named twice"},
                                       {"melee S1 N1 S1.supports=S2", "S1.supports"},
                                       {"melee S3 N1 S3.supports=S1,S4", "at most 1"},
                                       {"shoot S1 N1 range=7", "HC-3"},
                                       {"part S1 N1", "does not apply"},
                                       {"order S1 to=follow-me with=S2", "HC-34"},
                                       {"correct S1 casualties=7", "casualties"},
                                       {"correct S1 formation=testudo", "HC-46"}}) {
        EXPECT_THAT(umpire.refusal(command), HasSubstr(why)) << command;
    }
}

}  // namespace
}  // namespace astragal::hail_caesar
