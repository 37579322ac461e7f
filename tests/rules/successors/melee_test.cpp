#include <gtest/gtest.h>

#include "rules/successors/skirmish.hpp"

namespace astragal::successors {
namespace {

/// Each of these rolls four dice.
/// Ten ranks deep and with no bonus in the open, so it only takes blows.
const Stand block{"peltasts-1", 40, 30, 20, "front = 4"};
const Stand warband{"gauls", 40, 30, 20, "front = 4"};
const std::string rough = everywhere("rough");

Skirmish charged(const Stand& attacker, const Stand& defender, const std::string& terrain = "") {
    Skirmish game = Skirmish::begun(face_off(attacker, 2, defender, terrain));
    game.order("charge S1 N1");
    return game;
}

using Rounds = std::pair<int, int>;

/// The kills that `who` makes in the first two rounds, when two of four dice score in each.
Rounds two_rounds(Skirmish game, const std::string& who) {
    const std::string victim = who == "S1" ? "N1" : "S1";
    const int first = game.rolls(who, "6611").end_turn().lost(victim);
    return {first, game.rolls(who, "6611").end_turn().lost(victim) - first};
}

Rounds charging(const Stand& unit, const Stand& enemy, const std::string& terrain = "") {
    return two_rounds(charged(unit, enemy, terrain), "S1");
}

Rounds standing(const Stand& unit, const Stand& enemy, const std::string& terrain = "") {
    return two_rounds(charged(enemy, unit, terrain), "N1");
}

/// The score needed against `troop` by Gauls who charge its front, or its rear.
std::string dice_against(const std::string& troop, bool from_behind) {
    const Stand target{troop, 2, 30, 20, from_behind ? "facing = 0" : ""};
    Skirmish game = Skirmish::begun(face_off(gauls, 4, target, rough));
    return game.order("charge S1 N1").end_turn().dice_of("S1").substr(0, 8);
}

TEST(Melee, SU18_EachFrontRankFigureRollsOneDie) {
    Skirmish game = charged({"gauls", 12}, {"hoplites", 10});
    game.rolls("N1", "11111").end_turn();
    EXPECT_EQ(game.dice_of("S1"), "6 for 5+");
    EXPECT_EQ(game.dice_of("N1"), "5 for 4+");

    // Five are left of a front of six.
    Skirmish worn = charged({"gauls", 6, 30, 20, "front = 6"}, {"peltasts-1", 10});
    EXPECT_EQ(worn.rolls("N1", "41111").end_turn().end_turn().dice_of("S1"), "6 for 5+, 5 for 5+");
}

TEST(Melee, SU19_ADieKillsOnTheArmourClassOrMore) {
    EXPECT_EQ(charged(block, phalanx).rolls("S1", "3456").end_turn().lost("N1"), 2);
    const std::map<std::string, std::string> armour{
        {"phalangites-1", "54"},     {"phalangites-2", "43"},
        {"peltasts-1", "54"},        {"peltasts-2", "43"},
        {"psiloi-javelin", "33"},    {"psiloi-bow", "33"},
        {"psiloi-sling", "33"},      {"gauls", "43"},
        {"heavy-cavalry", "55"},     {"light-cavalry-lance", "44"},
        {"light-cavalry-bow", "44"}, {"light-cavalry-javelin", "44"},
        {"elephants", "66"},         {"scythed-chariots", "66"}};
    for (const auto& [troop, scores] : armour) {
        EXPECT_EQ(dice_against(troop, false), fmt::format("4 for {}+", scores[0])) << troop;
        EXPECT_EQ(dice_against(troop, true), fmt::format("4 for {}+", scores[1])) << troop;
    }
}

TEST(Melee, SU19_AFlankHasTheRearArmourAndTheVictimStrikesBack) {
    Skirmish game = charged(gauls, {"phalangites-1", 16, 31.5, 20, "facing = 90"});
    ASSERT_EQ(game.melees(), "S1 on the flank of N1");
    game.end_turn().end_turn();
    EXPECT_EQ(game.dice_of("S1"), "4 for 4+, 4 for 4+");
    EXPECT_EQ(game.dice_of("N1"), "4 for 4+, 4 for 4+");  // The Gauls' front.
}

TEST(Melee, SU2_BlowsLandAtOnce) {
    Skirmish game = charged(gauls, {"gauls", 4, 30, 20, "front = 4"});
    game.rolls("S1", "6666").rolls("N1", "6661").end_turn();
    EXPECT_EQ(game.status("N1"), "destroyed");
    EXPECT_EQ(game.lost("N1"), 4);
    EXPECT_EQ(game.lost("S1"), 3);
}

TEST(Melee, SU20_TheChargerAloneDoublesOnceAndFlatBonusesComeAfter) {
    EXPECT_EQ(charging(horse, block), Rounds(2 * 2 + 1, 2 + 1));
    EXPECT_EQ(standing(horse, block), Rounds(2 + 1, 2 + 1));
    EXPECT_EQ(standing(gauls, block), Rounds(2, 2 + 1));
}

TEST(Melee, SU21_APhalanxDoublesOnTheChargeAndLaterGainsOneIfDeeper) {
    // After four kills these Gauls are three deep, four deep, and four deep by one figure.
    const auto deep = [](int figures) { return Stand{"gauls", figures, 30, 20, "front = 4"}; };
    EXPECT_EQ(charging(phalanx, deep(16)), Rounds(4, 3));
    EXPECT_EQ(charging(phalanx, deep(20)), Rounds(4, 2));
    EXPECT_EQ(charging(phalanx, deep(17)), Rounds(4, 2));
    EXPECT_EQ(standing(phalanx, deep(12)), Rounds(2, 3));
    EXPECT_EQ(standing(phalanx, deep(12), rough), Rounds(2, 3));
    EXPECT_EQ(standing(block, {"gauls", 12}), Rounds(2, 2));
}

TEST(Melee, SU22_APhalanxAddsFourAgainstLightTroopsInTheOpen) {
    const auto deep = [](const char* troop) { return Stand{troop, 40, 30, 20, "front = 4"}; };
    EXPECT_EQ(charging(phalanx, block), Rounds(8, 6));
    EXPECT_EQ(standing(phalanx, block), Rounds(6, 6));
    EXPECT_EQ(charging(phalanx, deep("light-cavalry-bow")), Rounds(8, 6));
    EXPECT_EQ(charging(phalanx, deep("heavy-cavalry")), Rounds(4, 2));
    EXPECT_EQ(charging(phalanx, block, rough), Rounds(2, 2));
    // With their backs to the table's edge, the psiloi cannot get away.
    const Stand cornered{"phalangites-1", 16, 30, 58};
    EXPECT_EQ(charging(cornered, deep("psiloi-bow")), Rounds(8, 6));
}

TEST(Melee, SU22_APhalanxUnderHalfStrengthLosesTheBonus) {
    const auto second_round = [](const char* blows) {
        Skirmish game = charged({"peltasts-1", 90, 30, 20, "front = 9"}, phalanx);
        game.rolls("S1", blows).end_turn();
        return game.end_turn().lost("S1") - 4;
    };
    EXPECT_EQ(second_round("666666661"), 4);
    EXPECT_EQ(second_round("666666666"), 0);
}

TEST(Melee, SU24_PeltastsDoubleAndGainOneOnlyInRoughGround) {
    const Stand peltasts{"peltasts-2", 8};
    EXPECT_EQ(charging(peltasts, block, rough), Rounds(4, 3));
    EXPECT_EQ(standing(peltasts, block, rough), Rounds(2, 3));
    EXPECT_EQ(charging(peltasts, block), Rounds(2, 2));
}

TEST(Melee, SU24_ThraciansGainOneMoreInEveryRound) {
    const Stand thracians{"thracians", 8};
    EXPECT_EQ(charging(thracians, block, rough), Rounds(5, 4));
    EXPECT_EQ(charging(thracians, block), Rounds(3, 3));
    EXPECT_EQ(standing(thracians, block), Rounds(3, 3));
}

TEST(Melee, SU26_GaulsDoubleAndThenGainOneOnAnyGround) {
    EXPECT_EQ(charging(gauls, block), Rounds(4, 3));
    EXPECT_EQ(charging(warband, block, rough), Rounds(4, 3));
}

TEST(Melee, SU27_CavalryDoubleWithLancesAndGainOneAgainstInfantry) {
    const Stand squadron{"heavy-cavalry", 40, 30, 20, "front = 4"};
    EXPECT_EQ(charging(horse, warband), Rounds(5, 3));
    EXPECT_EQ(charging(horse, squadron), Rounds(4, 2));
    EXPECT_EQ(charging({"light-cavalry-lance", 8}, block), Rounds(5, 3));
    EXPECT_EQ(charging({"light-cavalry-javelin", 8}, block), Rounds(3, 3));
    EXPECT_EQ(charging({"light-cavalry-bow", 8}, squadron), Rounds(2, 2));
    EXPECT_EQ(charging(horse, block, rough), Rounds(2, 2));
}

TEST(Melee, SU28_EachElephantInFrontKillsFourWithNoDice) {
    Skirmish game = charged({"elephants", 3, 30, 20, "front = 2"}, block);
    EXPECT_EQ(game.end_turn().lost("N1"), 8);
    EXPECT_EQ(game.end_turn().lost("N1"), 16);
    EXPECT_EQ(game.dice_of("S1"), "");
}

TEST(Melee, SU28_SU31_AModelDiesAtFourWounds) {
    Skirmish game = charged(block, {"elephants", 2});
    EXPECT_EQ(game.rolls("S1", "6665").end_turn().battle().unit(game.id("N1")).figures, 2);
    EXPECT_EQ(game.rolls("S1", "6111").end_turn().battle().unit(game.id("N1")).figures, 1);
    EXPECT_EQ(game.end_turn().lost("S1"), 8 + 8 + 4);

    const auto after = [](const char* blows) {
        return charged(block, {"scythed-chariots", 1}).rolls("S1", blows).end_turn().status("N1");
    };
    EXPECT_EQ(after("6665"), "abandoned");
    EXPECT_EQ(after("6666"), "destroyed");
}

TEST(Melee, SU31_EachChariotInFrontKillsOneDieAndIsAbandoned) {
    const Stand chariots{"scythed-chariots", 3, 30, 20, "front = 2"};
    for (const std::string& terrain : {std::string(), rough}) {
        Skirmish game = charged(chariots, block, terrain);
        EXPECT_EQ(game.rolls("S1", "35").end_turn().lost("N1"), 8);
        EXPECT_EQ(game.status("S1"), "abandoned");
        EXPECT_EQ(game.melees(), "");
    }
    Skirmish game = charged(block, chariots);
    EXPECT_EQ(game.rolls("N1", "12").end_turn().lost("S1"), 3);
    EXPECT_EQ(game.status("N1"), "abandoned");
}

TEST(Melee, SU34_AColumnHasItsRearArmourInFront) {
    Skirmish game = charged(gauls, {"phalangites-1", 16, 30, 20, "formation = 'column'"});
    EXPECT_EQ(game.end_turn().dice_of("S1"), "4 for 4+");
}

TEST(Melee, SU36_HoplitesAndThraciansBorrowTheirArmour) {
    EXPECT_EQ(dice_against("hoplites", false), "4 for 5+");
    EXPECT_EQ(dice_against("hoplites", true), "4 for 4+");
    EXPECT_EQ(dice_against("thracians", false), "4 for 4+");
    EXPECT_EQ(dice_against("thracians", true), "4 for 3+");
}

/// Sixteen archers at `y` are about to kill `kills` of the first unit of `north`.
Skirmish shot_down(int kills, std::vector<Stand> north, std::vector<Stand> south = {}) {
    south.insert(south.begin(), {"psiloi-bow", 16, 30, north.front().y - 10});
    Skirmish game = Skirmish::begun({south, north});
    std::string faces(16, '1');
    std::fill_n(faces.begin(), kills, '6');
    game.until(Phase::shooting).rolls("S1", faces).order("shoot S1 N1");
    return game;
}

const Stand victims{"gauls", 16, 30, 30};

TEST(Morale, SU32_TheScoreRisesWithEachQuarterLost) {
    const std::map<int, std::string> rolls{{3, ""},         {4, "1 for 2+"},  {7, "1 for 2+"},
                                           {8, "1 for 4+"}, {11, "1 for 4+"}, {12, "1 for 6+"}};
    for (const auto& [kills, roll] : rolls) {
        EXPECT_EQ(shot_down(kills, {victims}).end_turn().dice_of("N1"), roll) << kills;
    }
    EXPECT_EQ(shot_down(8, {victims}).rolls("N1", "4").end_turn().status("N1"), "steady");
    EXPECT_EQ(shot_down(8, {victims}).rolls("N1", "3").end_turn().status("N1"), "routing");
}

TEST(Morale, SU32_OnlyFreshCasualtiesCallForATestAndWoundsCount) {
    EXPECT_EQ(shot_down(8, {victims}).end_turn().end_turn().dice_of("N1"), "1 for 4+");
    EXPECT_EQ(shot_down(1, {{"elephants", 2, 30, 30}}).end_turn().dice_of("N1"), "");
    EXPECT_EQ(shot_down(2, {{"elephants", 2, 30, 30}}).end_turn().dice_of("N1"), "1 for 2+");
    EXPECT_EQ(shot_down(3, {{"scythed-chariots", 1, 30, 30}}).end_turn().dice_of("N1"), "1 for 6+");
}

/// N1 has lost eight of sixteen, and so is one rank deep: 1.18".
Skirmish routed(const Stand& unit = victims, std::vector<Stand> south = {}) {
    Skirmish game = shot_down(8, {unit}, std::move(south));
    game.rolls("N1", "1").end_turn();
    return game;
}

TEST(Morale, SU12_ARouterRunsInTheMarchPhaseAndInEachManoeuvrePhase) {
    Skirmish game = routed();
    EXPECT_EQ(game.where("N1"), "30.0, 40.2 facing 0");
    EXPECT_EQ(game.until(Phase::charge, Side::second).refused_by("hold N1"), "SU-12");
    EXPECT_EQ(game.until(Phase::manoeuvre, Side::second).where("N1"), "30.0, 49.2 facing 0");
    EXPECT_EQ(game.refused_by("advance N1"), "SU-12");
}

TEST(Morale, SU12_ARoutEndsTheMelee) {
    Skirmish game = charged(gauls, gauls);
    game.rolls("S1", "6611").rolls("N1", "1111").rolls("N1", "1").end_turn();
    EXPECT_EQ(game.melees(), "");
    EXPECT_NEAR(game.gap("S1", "N1"), 9, 0.01);
}

TEST(Morale, SU33_ARouterRalliesOnTheSameTableOrIsRemoved) {
    EXPECT_EQ(routed().rolls("N1", "4").end_turn().status("N1"), "steady");
    EXPECT_EQ(routed().rolls("N1", "3").end_turn().status("N1"), "fled");
}

TEST(Morale, SU45_AUnitThatRalliesTurnsAboutAndRunsNoMore) {
    EXPECT_EQ(routed().rolls("N1", "6").end_turn().where("N1"), "30.0, 48.0 facing 180");
}

TEST(Morale, SU45_RoutersMakeForTheirOwnEdgeAndAreLostBeyondIt) {
    EXPECT_EQ(routed({"gauls", 16, 30, 64}).status("N1"), "fled");
    EXPECT_EQ(routed({"gauls", 16, 30, 30, "facing = 90"}).where("N1"), "30.0, 39.0 facing 90");
}

TEST(Morale, SU45_RoutersFleeFromAChargeAndAreCutDownIfCaught) {
    // The routers' centre comes to rest at y = 39.59, level with these riders.
    const auto chased_from = [](double x) {
        Skirmish game = routed(victims, {{"light-cavalry-lance", 4, x, 39.59, "facing = 90"}});
        game.order("charge S2 N1");
        return game.status("N1") + " at " + game.where("N1");
    };
    EXPECT_EQ(chased_from(20), "destroyed at 39.0, 40.2 facing 0");
    EXPECT_EQ(chased_from(15), "routing at 39.0, 40.2 facing 0");
}

TEST(Morale, SU17_ACrewThatFailsMoraleLeavesItsEngine) {
    EXPECT_EQ(shot_down(1, {{"catapult", 4, 30, 30}}).rolls("N1", "1").end_turn().status("N1"),
              "abandoned");
}

/// An elephant with its centre at 30, 31.57 fails its test, and rolls `way`.
Skirmish berserk(const char* way, const std::vector<Stand>& friends = {},
                 std::vector<Stand> foes = {}) {
    std::vector<Stand> north{{"elephants", 1, 30, 30}};
    north.insert(north.end(), friends.begin(), friends.end());
    Skirmish game = shot_down(1, north, std::move(foes));
    game.rolls("N1", "1").rolls("N1", way).end_turn();
    return game;
}

TEST(Berserk, SU29_ADieGivesTheWayInSixthsOfACircle) {
    // The front ends 13.5 + 1.57 inches from where the centre was.
    EXPECT_EQ(berserk("2").where("N1"), "16.9, 24.0 facing 240");
    EXPECT_EQ(berserk("3").where("N1"), "16.9, 39.1 facing 300");
    EXPECT_EQ(berserk("4").where("N1"), "30.0, 46.6 facing 0");
    EXPECT_EQ(berserk("6").where("N1"), "43.1, 24.0 facing 120");
    Skirmish game = berserk("5");
    EXPECT_EQ(game.status("N1"), "berserk");
    EXPECT_EQ(game.until(Phase::charge, Side::second).refused_by("hold N1"), "SU-29");
}

TEST(Berserk, SU29_TramplesTheFirstUnitInTheWayFriendOrFoe) {
    const Stand behind{"peltasts-1", 40, 30, 40};
    Skirmish friends = berserk("4", {behind});
    EXPECT_EQ(friends.melees(), "N1 on the front of N2");
    EXPECT_EQ(friends.end_turn().lost("N2"), 4);
    // It rolled no new direction before the melee, and has now rallied.
    EXPECT_EQ(friends.dice_of("N1"), "1 for 2+, 1 added, 1 for 2+");
    EXPECT_EQ(friends.melees(), "");

    Skirmish foes = berserk("4", {}, {behind});
    EXPECT_EQ(foes.melees(), "N1 on the rear of S2");
    EXPECT_EQ(foes.end_turn().lost("S2"), 4);
}

TEST(Berserk, SU29_StampedesAgainInTheManoeuvrePhaseIfItMetNobody) {
    Skirmish game = berserk("4");
    EXPECT_EQ(game.rolls("N1", "1").until(Phase::manoeuvre).where("N1"), "30.0, 60.1 facing 0");
    EXPECT_EQ(game.rolls("N1", "1").end_turn().status("N1"), "fled");
}

}  // namespace
}  // namespace astragal::successors
