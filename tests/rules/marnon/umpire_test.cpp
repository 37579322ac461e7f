#include "support/umpire.hpp"

#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

using test::Umpire;
using testing::ElementsAre;
using testing::IsEmpty;

/// At turn 1, with what is bought.
Umpire begun(const Lineup& lineup, const std::vector<std::string>& purchases = {}) {
    Umpire umpire("marnon", lineup.toml(), is_high);
    for (const std::string& purchase : purchases) umpire.order(purchase);
    umpire.order("next").order("next");
    return umpire;
}

/// With B1 (8 men), B2 (8 archers), G1 (8 men) and G2 (4 archers, on the front).
Umpire at_table(const std::vector<std::string>& purchases = {}) {
    return begun({.outside = {men(8, 25, 20), men(8, 35, 20, archers)},
                  .inside = {men(8, 25, 44), men_on(4, "front", archers)},
                  .inside_keys = "relief = { days = 2, dice = 0 }"},
                 purchases);
}

/// A form, less the umpire's modifiers.
std::vector<std::string> facts_in(std::vector<std::string> form) {
    std::erase_if(form, [](const std::string& fact) {
        return fact.ends_with("modifier=0") || fact.ends_with("reason=");
    });
    return form;
}

constexpr auto mine_under_the_front = "dig B1 mouth-x=25 mouth-y=30 x=25 y=41";

TEST(MarnonUmpire, MA3_MA17_MA32_TheClockBringsNightWeatherAndSickness) {
    Umpire table = at_table();
    EXPECT_EQ(table.until("night").progress().turn, 9);
    EXPECT_THAT(table.refusal("shoot B2 G1"), HasSubstr("MA-25"));
    EXPECT_THAT(table.rolls("The", "4 5").order("wait").told(), HasSubstr("weather: rain"));
    EXPECT_EQ(table.progress().turn, 13);
    EXPECT_EQ(table.order("clock turn=72").order("next").state("G3"), "15/16");
}

TEST(MarnonUmpire, MA22_OverspendingIsRefusedButAListCanBeRecast) {
    Umpire table("marnon", Lineup{}.toml(), is_high);
    EXPECT_THAT(table.refusal("buy cannon=17"), HasSubstr("MA-22"));
    EXPECT_THAT(table.order("buy cannon=16").order("buy cannon=0 ladder=50").told(),
                HasSubstr("100 of 100 points"));
}

TEST(MarnonUmpire, AnEngineAnswersToItsKind) {
    EXPECT_EQ(at_table({"buy ram=1"}).order("crew B1 ram").state("B1"), "8/8; crews E1");
}

TEST(MarnonUmpire, MA23_MA24_BuildingRunsOnUntilItIsDone) {
    Umpire table = at_table();
    EXPECT_THAT(table.refusal("build B1 item=cannon"), HasSubstr("MA-24"));
    EXPECT_THAT(table.order("build B1 item=catapult").order("next").state("B1"),
                HasSubstr("8 of 25 man-turns"));
    EXPECT_EQ(table.order("wait").state("B1"), "8/8; crews E1");
    EXPECT_EQ(table.progress().turn, 5);
}

TEST(MarnonUmpire, MA23_ATurnOfFightingIsNoTurnOfWork) {
    Umpire table = at_table();
    table.order("build B1 item=catapult").order("next").order("melee G1 B1").order("next");
    EXPECT_THAT(table.state("B1"), HasSubstr("8 of 25 man-turns"));
}

TEST(MarnonUmpire, MA11_MA40_TheWallsKeepTheirDamageSpotBySpot) {
    Umpire table = at_table({"buy cannon=1"});
    table.order("crew B1 E1").order("batter B1 front spot=2").order("next");
    EXPECT_EQ(table.state("front"), "0 of 5 spots open; spot 2: 0.25\" deep");
    EXPECT_EQ(table.order("wait").state("front"), "1 of 5 spots open; spot 2 is open");
    EXPECT_EQ(table.progress().turn, 9);
    EXPECT_EQ(table.order("correct front spot-2=1.5").state("front"),
              "0 of 5 spots open; spot 2: 1.5\" deep");
}

TEST(MarnonUmpire, MA28_ACaughtRamLosesOnlyThatTurn) {
    Umpire table = at_table({"buy ram=1"});
    table.order("crew B1 E1").order("batter B1 gate").rolls("G1", "6").order("catch G1 B1");
    EXPECT_EQ(table.order("next").state("gate"), "0 of 1 spot open");
    table.rolls("G1", "5").order("catch G1 B1").order("next").order("next");
    EXPECT_THAT(table.state("gate"), HasSubstr("0.125\" deep"));
}

TEST(MarnonUmpire, MA27_MA29_DroppingAndPushingOffComeOffTheRoster) {
    Umpire table = at_table();
    table.order("correct B1 ladders=2").rolls("G1", "6 1").order("repel G1 B1");
    EXPECT_EQ(table.state("B1"), "6/8; 1 ladder");
    table.rolls("G1", "3").order("drop G1 B1 figures=1").order("next");
    EXPECT_THAT(table.dues(), ElementsAre("Unformed: B1 (Men)"));
    EXPECT_EQ(table.order("reform B1").state("B1"), "5/8; 1 ladder");
}

TEST(MarnonUmpire, MA29_OnlyTheMenOnALadderFallWithIt) {
    Umpire table = at_table();
    table.rolls("G1", "6 1 1 1 1 1 1 1").order("repel G1 B1 ladders=8");
    EXPECT_EQ(table.state("B1"), "7/8");
    EXPECT_EQ(table.rolls("G1", "6").order("repel G1 B1 ladders=1 men=3").state("B1"), "4/8");
}

TEST(MarnonUmpire, MA25_MA27_AUnitDropsOrShootsAndDoesNeitherByNight) {
    Umpire table = at_table();
    EXPECT_THAT(table.order("shoot G2 B2").refusal("drop G2 B2"), HasSubstr("MA-27"));
    EXPECT_THAT(table.order("next").order("drop G2 B2").refusal("shoot G2 B2"), HasSubstr("MA-27"));
    EXPECT_THAT(table.order("next").refusal("drop G2 B2"), HasSubstr("MA-40"));
    EXPECT_EQ(table.order("shoot G2 B2").dice_of("G2"), "4 for 4+, 1 for 3+, 4 for 4+");
    EXPECT_THAT(table.until("night").refusal("drop G2 B2"), HasSubstr("MA-25"));
}

TEST(MarnonUmpire, MA14_MA15_NothingReachesTheHiddenRosterAndMenWhoLeaveItStopDigging) {
    Umpire table = at_table({"buy mining-tools=8"});
    const std::string when_idle = table.refusal("shoot G2 B1");
    EXPECT_THAT(when_idle, HasSubstr("MA-14"));
    EXPECT_EQ(table.order(mine_under_the_front).refusal("shoot G2 B1"), when_idle);
    EXPECT_THAT(table.refusal("drop G2 B1"), HasSubstr("MA-14"));
    EXPECT_EQ(table.order("show B1").order("shoot G2 B1").dice_of("G2"), "4 for 4+");
    EXPECT_THAT(table.refusal(mine_under_the_front), HasSubstr("MA-15"));
    EXPECT_EQ(table.order("wait").state("front"), "0 of 5 spots open");
    EXPECT_THAT(table.order("hide B1").order(mine_under_the_front).order("wait").told(),
                HasSubstr("A mine is fired!"));
}

TEST(MarnonUmpire, MA30_MA31_AShotIsMeasuredByThePlayersAndTakenOnceATurn) {
    Umpire table = at_table();
    EXPECT_THAT(table.refusal("shoot B2 G2 distance=13 height=3"), HasSubstr("MA-30"));
    EXPECT_EQ(table.order("shoot B2 G2 distance=12 height=3 cover=yes").dice_of("B2"), "8 for 5+");
    EXPECT_THAT(table.refusal("shoot B2 G2"), HasSubstr("not yet ready"));
}

TEST(MarnonUmpire, MA13_MA15_AMineIsUnseenUntilItsCollapseIsAnnounced) {
    Umpire table = at_table({"buy mining-tools=8"});
    EXPECT_EQ(table.order(mine_under_the_front).order("next").state("B1"), "8/8; out of sight");
    EXPECT_THAT(table.order("wait").told(),
                HasSubstr("A mine is fired! 2\" of W1 (Front) comes down, at spot 3."));
    EXPECT_EQ(table.progress().turn, 6);
    EXPECT_EQ(table.state("front"), "1 of 5 spots open; spot 3 is open");
}

TEST(MarnonUmpire, MA12_MA15_ArmouredMinersAndATunnelOffTheTableAreRefused) {
    Umpire table = at_table({"buy mining-tools=8"});
    EXPECT_THAT(table.refusal("dig B3"), HasSubstr("MA-12"));
    EXPECT_THAT(table.refusal("dig B1 x=25 y=61"), HasSubstr("MA-15"));
    EXPECT_THAT(table.refusal("dig B1 mouth-x=61"), HasSubstr("MA-15"));
}

TEST(MarnonUmpire, MA14_AMeleeCostsTheMinersATurn) {
    Umpire table = at_table({"buy mining-tools=8"});
    table.order(mine_under_the_front).order("melee G1 B1").order("part G1 B1").order("wait");
    EXPECT_EQ(table.progress().turn, 7);
}

TEST(MarnonUmpire, MA16_AListenerAtASpotFindsTheMineAndACountermineEndsIt) {
    Umpire table = at_table({"buy mining-tools=8", "stock mining-tools=8"});
    table.order(mine_under_the_front).order("listen G2 front spot=3").order("next").order("next");
    EXPECT_THAT(table.rolls("G2", "6").order("next").told(), HasSubstr("hears digging!"));
    // The head is at 25, 36, and comes 2" nearer as the countermine does.
    table.order("dig G1 mouth-x=25 mouth-y=41 x=25 y=34").rolls("G1", "4 4").order("next");
    EXPECT_THAT(table.told(), HasSubstr("The tunnel of Besiegers is lost."));
    EXPECT_EQ(table.order("wait").state("front"), "0 of 5 spots open");
}

TEST(MarnonUmpire, MA18_AnEscapeBringsTheRelief) {
    Umpire table = at_table();
    EXPECT_FALSE(table.order("escape G2").order("wait").progress().over);
    EXPECT_EQ(table.order("wait").progress().winner, garrison);
    EXPECT_EQ(table.progress().turn, 25);
}

TEST(MarnonUmpire, MA38_AMeleeGoesOnEachTurnAndIsNotPassedOverUnasked) {
    Umpire table = at_table();
    EXPECT_THAT(table.order("melee B2 G1").dues(), IsEmpty());
    EXPECT_EQ(table.caution("next", ""), "");
    EXPECT_EQ(table.order("wait").progress().turn, 2);
    EXPECT_THAT(table.dues(), ElementsAre("Melee: B2 (Men) against G1 (Men)"));
    EXPECT_THAT(table.caution("next", ""), HasSubstr("Melee: B2 (Men) against G1 (Men)"));
    EXPECT_THAT(table.order("next").told(), HasSubstr("The umpire overrules"));
    EXPECT_THAT(table.order("part B2 G1").dues(), IsEmpty());
    EXPECT_THAT(table.order("melee B2 G2 stay=no").order("next").dues(), IsEmpty());
}

TEST(MarnonUmpire, MA38_FourFightAtAGapAndSixInTheOpen) {
    Umpire table = at_table();
    EXPECT_EQ(table.order("attack B1 G1 narrow").order("melee B1 G1").dice_of("B1"), "4 for 4+");
    EXPECT_EQ(table.order("melee B2 G3").dice_of("B2"), "6 for 6+");
}

TEST(MarnonUmpire, MA38_FourFightOnTheWallsAndOneFromEachLadder) {
    Umpire table = at_table();
    EXPECT_THAT(facts_in(table.form("melee", "B2 G2")),
                ElementsAre("attackers=4", "defenders=4", "stay=true"));
    EXPECT_THAT(facts_in(table.order("correct B1 ladders=1").form("melee", "B1 G2")),
                ElementsAre("attackers=1", "defenders=2", "stay=false"));
    EXPECT_THAT(facts_in(table.order("melee B2 G2").order("next").form("melee", "B2 G2")),
                ElementsAre("attackers=4", "defenders=4"));
}

TEST(MarnonUmpire, MA39_MA40_NothingIsDroppedOnASiegeTowerOrBeforeItIsReady) {
    Umpire table = at_table({"buy siege-tower=1"});
    EXPECT_THAT(table.order("crew B1 E1").refusal("drop G2 B1"), HasSubstr("MA-39"));
    EXPECT_THAT(table.refusal("repel G2 B1"), HasSubstr("cannot be pushed off"));
    table.order("leave B1").order("drop G2 B1").order("next");
    EXPECT_THAT(table.refusal("drop G2 B1"), HasSubstr("not yet ready"));
    EXPECT_EQ(table.order("next").refusal("drop G2 B1"), "accepted");
}

TEST(MarnonUmpire, MA27_OnlyMenOnTheWallsDropThingsUnlessTheUmpireOverrules) {
    Umpire table = at_table();
    EXPECT_THAT(table.caution("drop", "G1 B2"), HasSubstr("only from its walls"));
    EXPECT_EQ(table.order("man G1 bare").caution("drop", "G1 B2"), "");
    EXPECT_EQ(table.state("G1"), "8/8; on W3");
    EXPECT_EQ(table.order("down G1").state("G1"), "8/8");
}

TEST(MarnonUmpire, MA2_MA37_AnUnformedUnitLosesOneTurnAndThatIsTheNext) {
    Umpire table = at_table({"buy ram=1"});
    table.order("crew B1 E1")
        .order("batter B1 gate")
        .rolls("G2", "3")
        .order("drop G2 B1 figures=0");
    EXPECT_EQ(table.caution("next", ""), "");
    EXPECT_THAT(table.caution("reform", "B1"), HasSubstr("MA-37"));
    EXPECT_THAT(table.order("next").state("gate"), HasSubstr("0.0625\" deep"));
    EXPECT_THAT(table.caution("next", ""), HasSubstr("Unformed: B1"));
    // It does no work until it has re-formed, nor in the turn that it does so.
    table.order("next").order("reform B1").order("next");
    EXPECT_THAT(table.state("gate"), HasSubstr("0.0625\" deep"));
    EXPECT_THAT(table.order("next").state("gate"), HasSubstr("0.125\" deep"));
}

TEST(MarnonUmpire, MA40_MenFallWithAMinedWall) {
    Umpire table = at_table({"buy mining-tools=8"});
    table.order("man G1 front").order(mine_under_the_front).order("wait");
    EXPECT_THAT(table.dues(),
                ElementsAre("On the mined wall: G1 (Men)", "On the mined wall: G2 (Men)"));
    // One spot in five has fallen, and a fifth of eight men is one.
    EXPECT_THAT(facts_in(table.form("fall", "G1")), ElementsAre("figures=1"));
    EXPECT_EQ(table.order("fall G1 figures=2").state("G1"), "6/8; on W1");
    EXPECT_THAT(table.order("fall G2 figures=0").dues(), IsEmpty());
}

TEST(MarnonUmpire, MA40_NobodyStaysOnAWallThatHasWhollyFallen) {
    Umpire table("marnon", Lineup{.inside = {men_on(4, "tower")}}.toml(), is_high);
    table.order("stock ballista=1").order("next").order("crew G1 E1").order("next");
    EXPECT_THAT(table.order("correct tower spot-1=4").dues(), IsEmpty());
    EXPECT_THAT(table.order("correct tower spot-2=4").dues(),
                ElementsAre("No wall left to stand on: G1 (Men)",
                            "No wall left to stand on: E1 (ballista)"));
    EXPECT_THAT(table.order("fall E1").order("down G1").dues(), IsEmpty());
    EXPECT_THAT(table.state("E1"), HasSubstr("wrecked"));
    EXPECT_THAT(table.refusal("man G1 tower"), HasSubstr("has fallen"));
}

TEST(MarnonUmpire, MA19_MA22_GearComesFromTheStoresAndIsLeftAtTheFootOfTheWall) {
    Umpire table = at_table({"buy ladder=10"});
    EXPECT_THAT(table.refusal("take B2 item=ladder count=9"), HasSubstr("MA-19"));
    EXPECT_EQ(table.order("take B2 item=ladder").state("B2"), "8/8; 8 ladders");
    EXPECT_THAT(table.caution("storm", "B1 bare"), HasSubstr("has no ladders"));
    EXPECT_EQ(table.order("storm B2 bare").state("B2"), "8/8; on W3");
}

TEST(MarnonUmpire, MA22_NoRefusalTellsWhatIsInTheStores) {
    for (const char* count : {"", " count=0", " count=3", " count=9"}) {
        const std::string take = std::string("take B2 item=ladder") + count;
        EXPECT_EQ(at_table().refusal(take), at_table({"buy ladder=10"}).refusal(take)) << take;
    }
    Umpire table = at_table({"buy ladder=2"});
    EXPECT_THAT(table.order("take B2 item=ladder count=3").told(), HasSubstr("have no more"));
    EXPECT_EQ(table.state("B2"), "8/8; 2 ladders");
}

TEST(MarnonUmpire, MA30_MA31_MA36_WallsAndPavisesCountWithoutBeingTicked) {
    Umpire table = at_table({"buy pavise=4"});
    EXPECT_THAT(facts_in(table.form("shoot", "B2 G2")),
                ElementsAre("distance=0", "height=3", "cover=true", "figures=8"));
    EXPECT_EQ(table.order("take B2 item=pavise count=3").order("shoot G2 B2").dice_of("G2"),
              "4 for 4+");
    table.order("next").order("take B2 item=pavise").order("shoot G2 B2");
    EXPECT_EQ(table.dice_of("G2"), "4 for 4+, 4 for 5+");
}

TEST(MarnonUmpire, MA36_ACatTurnsWhatIsDroppedOnMenWhoBatter) {
    Umpire table = at_table({"buy ram=1 cat=1"});
    table.order("crew B1 E1").order("take B1 item=cat").order("batter B1 gate");
    EXPECT_THAT(table.order("drop G2 B1").told(), HasSubstr("turned by the cat"));
    EXPECT_EQ(table.dice_of("G2"), "");
}

TEST(MarnonUmpire, MA36_AStakeForEachFileStopsHorse) {
    Umpire table =
        begun({.outside = {men(8, 25, 20)}, .inside = {men(4, 25, 44, horse)}}, {"buy stake=4"});
    EXPECT_THAT(table.order("take B1 item=stake").refusal("attack G1 B1"), HasSubstr("MA-36"));
    EXPECT_EQ(table.order("take B1 item=stake count=3").refusal("attack G1 B1"), "accepted");
}

TEST(MarnonUmpire, MA25_MA36_AMoatIsFilledByDayAtTwentyFiveManTurnsASpot) {
    Umpire table =
        begun({.outside = {men(8, 25, 20)},
               .works = "{ name = 'Moat', part = 'moat', from = [30, 31], to = [20, 31] }"});
    table.order("clock turn=6").order("fill B1 moat spot=2").order("wait");
    EXPECT_THAT(table.state("B1"), HasSubstr("filling the moat: 24 of 25 man-turns"));
    EXPECT_EQ(table.order("next").state("moat"), "1 of 5 spots open; spot 2 is open");
}

TEST(MarnonUmpire, MA5_MA6_MA7_MA8_FireSpreadsKillsAndIsPutOut) {
    Umpire table = begun({.outside = {men(8, 25, 20), men(8, 35, 20, archers)},
                          .terrain = area("woods", 40, 16, 60, 30)},
                         {"buy cask=2"});
    table.order("crew B1 E1").order("burn B1 x=50.5 y=20.5");
    EXPECT_THAT(table.dues(), ElementsAre(HasSubstr("Fire covers 25 square inches")));
    EXPECT_EQ(table.state("E1"), "1 cask; crewed by B1");
    EXPECT_THAT(table.refusal("douse B2"), HasSubstr("burning oil"));
    EXPECT_EQ(table.order("scorch B2 figures=2").state("B2"), "6/8");
    // An inch on each of four sides, and then six men put out a square inch each.
    EXPECT_THAT(table.order("wait").dues(), ElementsAre(HasSubstr("covers 45 square")));
    EXPECT_THAT(table.order("douse B2 x=44 y=20").dues(),
                ElementsAre(HasSubstr("covers 39 square")));
    EXPECT_THAT(table.order("clock weather=rain").order("next").dues(), IsEmpty());
}

TEST(MarnonUmpire, MA41_AGateBurnsThroughInThreeTurns) {
    Umpire table = at_table({"buy cask=1"});
    table.order("crew B1 E1").order("burn B1").order("next").order("next");
    EXPECT_EQ(table.state("gate"), "0 of 1 spot open");
    EXPECT_EQ(table.order("next").state("gate"), "1 of 1 spot open; spot 1 is open");
}

}  // namespace
}  // namespace astragal::marnon
