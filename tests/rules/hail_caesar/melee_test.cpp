#include <gmock/gmock.h>

#include "rules/hail_caesar/skirmish.hpp"

namespace astragal::hail_caesar {
namespace {

constexpr auto frontal = "S1 on the front of N1";

/// N1 stands from 26.85 to 33.15 across, and from 24 to 25.6 up the table.
const Troop enemy{foot, 30, 24};
const Troop flanker{foot, 37, 25, "facing = 270"};
const Troop from_behind{foot, 30, 29, "facing = 180"};

Skirmish charged(std::vector<Troop> south, std::vector<Troop> north, std::string terrain = "") {
    Skirmish game = Skirmish::begun({std::move(south), std::move(north), std::move(terrain)});
    game.charge("charge S1 N1");
    return game;
}

/// N1 takes one casualty, causes none, and tests on `faces`. Both are medium infantry.
Skirmish& north_loses(Skirmish& game, const std::string& faces) {
    game.rolls("S1", hits(1, 6)).rolls("N1", "1").rolls("N1", hits(0, 6));
    return game.rolls("N1", faces).end_turn();
}

Skirmish asked(Troop south, Troop north) {
    Skirmish game = Skirmish::begun({{std::move(south)}, {std::move(north)}});
    game.order("charge S1 N1");
    return game;
}

TEST(Charges, HC7_AShakenUnitCannotChargeUntilRallied) {
    Skirmish game = Skirmish::begun({{{foot}}, {enemy}});
    game.unit("S1").casualties = 6;
    for (const char* command : {"charge S1 N1", "charge S1", "rush S1 N1", "lead-charge S1 N1"})
        EXPECT_EQ(game.refused_by(command), "HC-7") << command;
    EXPECT_EQ(game.order("rally S1").end_turn().end_turn().charge("charge S1").melees(), frontal);
}

TEST(Charges, HC11_AChargerLinesUpAndItsTargetFightsBack) {
    Skirmish game = charged({{foot, 25, 14, "facing = 30"}}, {enemy});
    EXPECT_EQ(game.where("S1"), "30.0, 24.0 facing 0");
    game.end_turn();
    EXPECT_EQ(game.dice_of("S1"), "6 for 3+");
    EXPECT_EQ(game.dice_of("N1"), "6 for 4+");
    EXPECT_EQ(game.refused_by("advance N1"), "HC-11");
}

TEST(Charges, HC39_OpenOrderChargesOnlyOpenOrder) {
    EXPECT_EQ(Skirmish::begun({{{"skirmishers"}}, {enemy}}).refused_by("charge S1 N1"), "HC-39");
    EXPECT_EQ(charged({{"skirmishers"}}, {{"skirmishers", 30, 24}}).melees(), frontal);
}

TEST(Charges, HC32_AGroupChargesAndItsSecondRankComesUpInSupport) {
    Skirmish game =
        Skirmish::begun({{{foot}, {foot, 36.5}, {foot, 30, 18}}, {enemy, {foot, 36.5, 24}}});
    game.charge("charge S1,S2,S3").end_turn();
    EXPECT_EQ(game.melees(), "S1 on the front of N1, S2 on the front of N2");
    EXPECT_EQ(game.dice_of("S3"), "3 for 4+");
}

TEST(Charges, HC49_TheSideStruckFollowsFromWhereTheChargerStarts) {
    EXPECT_EQ(charged({{foot, 38, 23, "facing = 270"}}, {enemy}).melees(), frontal);
    EXPECT_EQ(charged({flanker}, {enemy}).melees(), "S1 on the flank of N1");
    EXPECT_EQ(charged({from_behind}, {enemy}).melees(), "S1 on the rear of N1");
    EXPECT_EQ(charged({{foot}, {foot, 38}}, {enemy}).refused_by("charge S2 N1"), "HC-49");
}

TEST(Charges, HC30_SeveralUnitsFightOne) {
    Skirmish game = charged({{foot}, flanker, from_behind}, {enemy});
    game.charge("charge S2 N1").charge("charge S3 N1");
    EXPECT_EQ(game.melees(), "S1 on the front of N1, S2 on the flank of N1, S3 on the rear of N1");
    game.rolls("N1", hits(1, 6)).end_turn();
    EXPECT_EQ(game.dice_of("N1"), "6 for 5+");
    EXPECT_EQ(game.dice_of("S1"), "6 for 3+, 1 for 5+, 2 added");
    EXPECT_EQ(game.dice_of("S2"), "6 for 3+, 2 added");
    EXPECT_EQ(game.dice_of("S3"), "6 for 3+, 2 added");
}

TEST(Charges, HC3_ALateComerClashesWhileTheOthersSustain) {
    Skirmish game = charged({{"heavy-cavalry"}, {"medium-cavalry", 37, 25, "facing = 270"}},
                            {{"medium-cavalry", 30, 24}});
    game.end_turn().end_turn().charge("charge S2 N1").end_turn();
    EXPECT_EQ(game.dice_of("S1"), "9 for 3+, 6 for 4+, 6 for 4+");
    EXPECT_EQ(game.dice_of("S2"), "8 for 3+");
    EXPECT_EQ(game.dice_of("N1"), "8 for 4+, 5 for 4+, 5 for 5+");
}

TEST(Charges, HC49_OneOfSeveralLeavesThatFightWhenCharged) {
    Skirmish game = charged({{foot}, flanker}, {enemy, {foot, 42, 25, "facing = 270"}});
    game.charge("charge S2 N1").end_turn().order("charge N2 S2");
    EXPECT_EQ(game.melees(), "S1 on the front of N1, N2 on the rear of S2");
}

TEST(Responses, HC36_ClosingShotsAreAtMinusOne) {
    Skirmish game = asked({foot}, enemy);
    game.rolls("N1", "4 5 5").order("closing-shots");
    EXPECT_EQ(game.dice_of("N1"), "3 for 5+");
    EXPECT_EQ(game.unit("S1").casualties, 2);
    EXPECT_EQ(game.melees(), frontal);
}

TEST(Responses, HC49_ClosingShotsThatDriveAChargerBackStopIt) {
    Skirmish game = asked({foot}, enemy);
    game.rolls("N1", "6 1 1").rolls("S1", "1").rolls("S1", "2 2").order("closing-shots");
    EXPECT_EQ(game.melees(), "");
    EXPECT_EQ(game.where("S1"), "30.0, 14.0 facing 0");
    EXPECT_TRUE(game.unit("S1").disordered);
}

TEST(Responses, HC49_ADisorderedUnitCanOnlyStand) {
    Skirmish game = Skirmish::begun({{{foot}}, {{"heavy-cavalry", 30, 24}}});
    game.unit("N1").disordered = true;
    EXPECT_EQ(game.order("charge S1 N1").melees(), frontal);
}

TEST(Responses, HC36_MountedTroopsCountercharge) {
    Skirmish game = asked({foot}, {"heavy-cavalry", 30, 24});
    game.order("countercharge").end_turn();
    EXPECT_EQ(game.dice_of("S1"), "6 for 5+");  // HC-75
    EXPECT_EQ(game.dice_of("N1"), "9 for 3+");
}

TEST(Responses, HC36_CavalryTurnToFaceButChariotsCannot) {
    const Troop wide{foot, 40, 26, "facing = 270"};
    EXPECT_EQ(asked(wide, {"heavy-cavalry", 30, 24}).order("turn").melees(), frontal);
    EXPECT_EQ(asked(wide, {"light-chariots", 30, 24}).melees(), "S1 on the flank of N1");
}

TEST(Responses, HC36_AnEvaderIsDestroyedIfCaught) {
    Skirmish game = Skirmish::begun({{{foot}}, {{"skirmishers", 30, 24}}});
    game.rolls("Caesar", "4 4").order("charge S1 N1").rolls("Brennus", "4 4").order("evade");
    EXPECT_EQ(game.where("N1"), "30.0, 30.0 facing 180");
    EXPECT_EQ(game.where("S1"), "30.0, 26.0 facing 0");
    EXPECT_FALSE(game.unit("N1").broken);
    Skirmish caught = asked({foot}, {"skirmishers", 30, 24});
    EXPECT_TRUE(caught.rolls("Brennus", "4 4").order("evade").unit("N1").broken);
}

TEST(Responses, HC36_FormedFootHaveNoneOfThose) {
    Skirmish game = asked({foot}, enemy);
    for (const char* command : {"countercharge", "turn", "evade"})
        EXPECT_EQ(game.refused_by(command), "HC-36") << command;
    EXPECT_THAT(game.refusal("done"), testing::HasSubstr("does not answer"));
}

TEST(Responses, HC27_HC28_OnlyHeavyInfantryCloseRanks) {
    EXPECT_EQ(asked({foot}, enemy).refused_by("close-ranks"), "HC-27");
    Skirmish game = asked({foot}, {"heavy-infantry", 30, 24});
    game.order("close-ranks").rolls("S1", hits(1, 6)).rolls("N1", "3").end_turn();
    EXPECT_EQ(game.dice_of("N1"), "1 for 3+, 7 for 5+");
}

TEST(Melee, HC5_TheUnitOnTheHillHitsBetter) {
    Skirmish game = charged({{foot}}, {enemy}, area("hill", 20, 24, 40, 40));
    EXPECT_EQ(game.end_turn().dice_of("N1"), "6 for 3+");
    EXPECT_EQ(charged({{foot}}, {enemy}, area("hill", 20, 10, 40, 40)).end_turn().dice_of("N1"),
              "6 for 4+");
}

/// What N2 rolls when N1 is charged.
std::string support_from(Troop friendly, Troop fighter = enemy) {
    return charged({{foot}}, {std::move(fighter), std::move(friendly)}).end_turn().dice_of("N2");
}

TEST(Supports, HC12_StandBesideOrBehindWithAnInchOfGrace) {
    EXPECT_EQ(support_from({foot, 37.2, 24}), "3 for 4+");
    EXPECT_EQ(support_from({foot, 22.8, 24}), "3 for 4+");
    EXPECT_EQ(support_from({foot, 30, 26.5}), "3 for 4+");
    EXPECT_EQ(support_from({foot, 37.4, 24}), "");
    EXPECT_EQ(support_from({foot, 30, 26.7}), "");
    EXPECT_EQ(support_from({foot, 36.5, 25.8}), "");
}

TEST(Supports, HC12_OnlyOneCountsInEachPlace) {
    Skirmish game = charged({{foot}}, {enemy,
                                       {foot, 23.5, 24},
                                       {foot, 36.5, 24},
                                       {foot, 28, 26, "size = 'small'"},
                                       {foot, 32, 26, "size = 'small'"}});
    game.end_turn();
    EXPECT_EQ(game.dice_of("N2") + ", " + game.dice_of("N3"), "3 for 4+, 3 for 4+");
    EXPECT_EQ(game.dice_of("N4") + game.dice_of("N5"), "2 for 4+");
}

TEST(Supports, HC12_AUnitBetweenTwoFightsSupportsOne) {
    Skirmish game = charged({{foot}, {foot, 43}}, {enemy, {foot, 36.5, 24}, {foot, 43, 24}});
    EXPECT_EQ(game.charge("charge S2 N3").end_turn().dice_of("N2"), "3 for 4+");
}

TEST(Supports, HC39_OpenOrderGivesNone) {
    EXPECT_EQ(support_from({"archers", 36.5, 24, "formation = 'open'"}), "");
}

TEST(Supports, HC40_AWedgeHasNoneOnItsFlanks) {
    const Troop wedge{foot, 30, 24, "formation = 'wedge', rules = ['wedge']"};
    EXPECT_EQ(support_from({foot, 36.5, 24}, wedge), "");
    EXPECT_EQ(support_from({foot, 30, 26}, wedge), "3 for 4+");
}

TEST(Supports, HC9_SupportingDoesNotSpendWildFightersButFightingDoes) {
    Skirmish game = charged({{foot}}, {{"warband", 30, 24}, {"warband", 36.5, 24}});
    game.end_turn();
    EXPECT_TRUE(game.unit("N1").wild_spent);
    EXPECT_FALSE(game.unit("N2").wild_spent);

    Skirmish again = Skirmish::begun({{{"warband"}}, {enemy}});
    again.charge("charge S1 N1").rolls("S1", hits(1, 9));
    again.rolls("N1", "1").rolls("N1", hits(0, 6)).rolls("N1", "4 4").end_turn().order("stand");
    again.end_turn().charge("charge S1 N1").end_turn();
    EXPECT_EQ(again.dice_of("S1"), "9 for 3+, 3 for 3+, 9 for 3+");
}

TEST(Supports, HC16_CarryTheExcessOnTheTable) {
    Skirmish game = charged({{foot}}, {enemy, {foot, 30, 26}});
    game.unit("N1").casualties = 5;
    game.rolls("S1", hits(3, 6)).end_turn();
    EXPECT_EQ(game.unit("N1").casualties, 6);
    EXPECT_EQ(game.unit("N2").casualties, 2);
}

TEST(GivingGround, HC20_IsSixInchesStraightBackWithTheSupports) {
    Skirmish game = charged({{foot}}, {enemy, {foot, 30, 26}, {foot, 36.5, 24}, {foot, 50, 24}});
    north_loses(game, "4 4");
    EXPECT_EQ(game.where("N1"), "30.0, 30.0 facing 180");
    EXPECT_EQ(game.where("N2"), "30.0, 32.0 facing 180");
    EXPECT_EQ(game.where("N3"), "36.5, 30.0 facing 180");
    EXPECT_EQ(game.where("N4"), "50.0, 24.0 facing 180");
    EXPECT_FALSE(game.unit("N1").disordered);
}

TEST(GivingGround, HC17_AFiveDisordersTheUnitAndAFourItsSupportsToo) {
    for (const auto& [faces, is_all] : {std::pair("3 3", false), {"2 3", true}}) {
        Skirmish game = charged({{foot}}, {enemy, {foot, 30, 26}});
        EXPECT_TRUE(north_loses(game, faces).unit("N1").disordered);
        EXPECT_EQ(game.unit("N2").disordered, is_all);
    }
}

TEST(GivingGround, HC23_AShakenUnitIsDisorderedToo) {
    Skirmish game = charged({{foot}}, {enemy});
    game.unit("N1").casualties = 5;
    EXPECT_EQ(north_loses(game, "3 3").order("stand").refused_by("rally N1"), "HC-23");
}

TEST(GivingGround, HC50_AUnitThatIsBlockedStopsShortInDisorder) {
    Skirmish game = charged({{foot}}, {enemy, {foot, 30, 28}});
    EXPECT_EQ(north_loses(game, "4 4").where("N1"), "30.0, 26.4 facing 180");
    EXPECT_TRUE(game.unit("N1").disordered);
    EXPECT_EQ(game.order("follow-up").melees(), frontal);
}

TEST(GivingGround, HC50_AFlankSupportThatIsBlockedHoldsNobodyBack) {
    // N4 stands 2.4" behind N3, which is 1.6" deep.
    Skirmish game = charged({{foot}}, {enemy, {foot, 30, 26}, {foot, 36.5, 24}, {foot, 36.5, 28}});
    north_loses(game, "4 4");
    EXPECT_EQ(game.where("N1"), "30.0, 30.0 facing 180");
    EXPECT_EQ(game.where("N2"), "30.0, 32.0 facing 180");
    EXPECT_EQ(game.where("N3"), "36.5, 26.4 facing 180");
    EXPECT_FALSE(game.unit("N1").disordered || game.unit("N3").disordered);
}

TEST(GivingGround, HC50_FlankSupportsGoNoFurtherThanTheirUnit) {
    Skirmish game = charged({{foot}}, {enemy, {foot, 30, 28}, {foot, 36.5, 24}});
    EXPECT_EQ(north_loses(game, "4 4").where("N3"), "36.5, 26.4 facing 180");
}

TEST(Supports, HC48_NeitherShootNorAreShotAt) {
    const Troop bowmen{"archers", 36.5, 24};
    Skirmish game = charged({{foot}, {"archers", 40, 14}}, {enemy, bowmen, {"archers", 47, 24}});
    EXPECT_THAT(game.order("done").refusal("shoot S2 N2"), testing::HasSubstr("supporting"));
    game.end_turn().order("done");
    EXPECT_THAT(game.refusal("shoot N2 S2"), testing::HasSubstr("supporting"));
    EXPECT_EQ(game.refusal("shoot N3 S2"), "accepted");
}

TEST(Supports, HC24_StayDisorderedWhileTheFightLasts) {
    Skirmish game = charged({{foot}}, {enemy, {foot, 30, 26, "rules = ['elite']"}, {foot, 50, 24}});
    game.unit("N2").disordered = game.unit("N3").disordered = true;
    game.end_turn().end_turn();
    EXPECT_TRUE(game.unit("N2").disordered);
    EXPECT_EQ(game.dice_of("N2", "recovers"), "");
    EXPECT_FALSE(game.unit("N3").disordered);
}

TEST(Disorder, HC24_LastsWhileTheUnitIsEngaged) {
    Skirmish game = charged({{foot}}, {{foot, 30, 24, "rules = ['elite']"}});
    north_loses(game, "3 3").order("follow-up").end_turn();
    EXPECT_TRUE(game.unit("N1").disordered);
    EXPECT_EQ(game.dice_of("N1", "recovers"), "");
}

TEST(Disorder, HC23_DisorderRenewedInItsOwnTurnCostsTheNextOne) {
    for (const auto& [faces, answer] : {std::pair("3 3", "HC-23"), {"4 4", "accepted"}}) {
        Skirmish game = charged({{foot}}, {enemy});
        north_loses(game, "3 3").order("follow-up");
        north_loses(game, faces).order("stand").end_turn();
        EXPECT_EQ(game.refused_by("advance N1"), answer);
    }
}

TEST(Breaking, HC21_TheUnitIsRemovedAndEachSupportGoesItsOwnWay) {
    Skirmish game = charged({{foot}}, {enemy, {foot, 23.5, 24}, {foot, 36.5, 24}, {foot, 30, 26}});
    for (const auto& [unit, faces] : {std::pair("N2", "4 5"), {"N3", "4 4"}, {"N4", "1 2"}})
        game.rolls(unit, "1 1 1").rolls(unit, faces);
    north_loses(game, "1 1").order("stand");
    EXPECT_EQ(game.refused_by("advance N1"), "HC-21");
    EXPECT_EQ(game.where("N2"), "23.5, 24.0 facing 180");
    EXPECT_EQ(game.where("N3"), "36.5, 30.0 facing 180");
    EXPECT_TRUE(game.unit("N4").broken);
    EXPECT_EQ(game.division_of("N1").commander_with, game.id("N2"));
}

/// S1, with S2 behind it, has driven N1 back from 24 to 30.
Skirmish victorious() {
    Skirmish game = Skirmish::begun({{{foot}, {foot, 30, 18.4}}, {enemy}});
    north_loses(game.charge("charge S1,S2 N1"), "4 4");
    return game;
}

TEST(Winning, HC22_FollowingUpRenewsTheFightWithTheSupports) {
    Skirmish game = victorious();
    EXPECT_EQ(game.order("follow-up").melees(), frontal);
    EXPECT_EQ(game.where("S1"), "30.0, 30.0 facing 0");
    EXPECT_EQ(game.where("S2"), "30.0, 28.4 facing 0");
    EXPECT_EQ(game.end_turn().dice_of("S1"), "6 for 3+, 6 for 3+");
    EXPECT_EQ(game.dice_of("S2"), "3 for 4+, 3 for 4+");
}

TEST(Winning, HC22_StandingOrRetiringEndsIt) {
    Skirmish game = victorious();
    EXPECT_EQ(game.order("retire").melees(), "");
    EXPECT_EQ(game.where("S1"), "30.0, 18.0 facing 0");
    EXPECT_EQ(game.where("S2"), "30.0, 16.4 facing 0");
    EXPECT_EQ(victorious().order("stand").where("S1"), "30.0, 24.0 facing 0");
}

TEST(Winning, HC22_NobodyFollowsUpADraw) {
    Skirmish game = charged({{foot}}, {enemy});
    game.unit("N1").casualties = 6;
    game.rolls("N1", hits(0, 6)).rolls("N1", "3 4").end_turn();
    EXPECT_FALSE(game.is_asking());
    EXPECT_NEAR(game.gap("S1", "N1"), 6, 0.01);
}

TEST(Winning, HC22_SeveralWinnersEachFollowUp) {
    Skirmish game = charged({{foot}, flanker}, {enemy});
    north_loses(game.charge("charge S2 N1"), "4 4").order("follow-up").order("follow-up");
    EXPECT_EQ(game.melees(), "S1 on the front of N1, S2 on the flank of N1");
    EXPECT_NEAR(game.gap("S2", "N1"), 0, 0.01);
}

TEST(Winning, HC50_AfterABreakTheFollowUpIsOneMove) {
    Skirmish game = charged({{foot}}, {enemy});
    EXPECT_EQ(north_loses(game, "1 1").order("follow-up").where("S1"), "30.0, 30.0 facing 0");
}

TEST(Winning, HC45_ThatMoveKeepsFromTheEnemyAndIsSlowedByRoughGround) {
    Skirmish game = charged({{foot}}, {enemy, {foot, 30, 28}});
    EXPECT_EQ(north_loses(game, "1 1").order("follow-up").where("S1"), "30.0, 27.0 facing 0");
    Skirmish slow = charged({{foot}}, {enemy}, area("rough", 20, 25, 40, 40));
    EXPECT_EQ(north_loses(slow, "1 1").order("follow-up").where("S1"), "30.0, 27.0 facing 0");
}

TEST(Winning, HC45_SoDoesRetiring) {
    Skirmish game = charged({{foot}}, {enemy, {foot, 30, 17, "facing = 0"}});
    north_loses(game, "4 4").order("retire");
    EXPECT_NEAR(game.gap("S1", "N2"), 1, 0.01);
}

TEST(Commanders, HC25_HC47_OneWhoJoinsAFightAddsAttacksAndGivesNoOrders) {
    Skirmish game = charged({{foot}, {foot, 40}}, {enemy});
    EXPECT_THAT(game.refusal("join S1 4"), testing::HasSubstr("3"));
    game.order("join S1 2").end_turn().end_turn();
    EXPECT_EQ(game.dice_of("S1"), "8 for 3+, 2 added, 8 for 4+, 2 added");
    EXPECT_EQ(game.refused_by("advance S2"), "HC-47");
    EXPECT_EQ(game.refused_by("ride S2"), "HC-47");
}

TEST(Commanders, HC26_HC47_AFallenGeneralsDeputyLeadsWorseAndHasNoReroll) {
    Skirmish game = charged({{foot}, {foot, 40}}, {enemy});
    game.order("join S1 3").rolls("S1", hits(0, 9)).rolls("S1", "5 5").end_turn().end_turn();
    EXPECT_EQ(game.dice_of("S1", "hits"), "9 for 3+, 6 for 4+");
    game.rolls("The", "4 4").order("advance S2");
    EXPECT_EQ(game.dice_of("The"), "2 added");
    EXPECT_EQ(game.where("S2"), "40.0, 20.0 facing 0");
}

}  // namespace
}  // namespace astragal::hail_caesar
