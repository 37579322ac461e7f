// Who is in a fight, and who may enter or leave one.

#include <gmock/gmock.h>

#include "rules/hail_caesar/screen/battle.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/skirmish.hpp"

namespace astragal::hail_caesar {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Foot are 6.3" wide and 1.6" deep. N1 has its front 4" from that of a unit left at 30, 20.
const Troop defender{foot, 30, 24};

Skirmish at_grips(std::vector<Troop> south, std::vector<Troop> north, std::string terrain = "") {
    Skirmish game = Skirmish::begun({std::move(south), std::move(north), std::move(terrain)});
    game.charge("charge S1 N1");
    return game;
}

/// N1 loses by one casualty, and scores 7: it gives ground.
Skirmish& driven_back(Skirmish& game) {
    game.rolls("S1", hits(1, 6)).rolls("N1", "1").rolls("N1", hits(0, 6));
    return game.rolls("N1", "4 4").end_turn();
}

std::string state_of(const Skirmish& game, const std::string& unit) {
    const Picture picture = picture_of(game.battle());
    return picture.entries.at(index_of(game.id(unit))).state(game.battle().setup().names);
}

std::string story_of(const Skirmish& game) {
    std::string story;
    for (const Event& event : game.events()) story += event.text + '\n';
    return story;
}

TEST(HeldSupports, HC12_TakeNoOrdersAndAreNotRallied) {
    Skirmish game = at_grips({{foot}, {foot, 45}}, {defender, {foot, 36.5, 24}});
    game.unit("N2").casualties = 3;
    game.end_turn();
    for (const char* command :
         {"move N2 36.5 34", "advance N2", "charge N2 S2", "form N2 column", "rally N2",
          "follow-me N2 36.5 34", "lead-charge N2 S2", "shift N2 36.5 28", "rush N2 S2"}) {
        EXPECT_EQ(game.refused_by(command), "HC-12") << command;
    }
    for (const Order& order : choices_for(game.battle())) {
        const auto* advance = std::get_if<Advance>(&order);
        EXPECT_TRUE(advance == nullptr || advance->units.front() != game.id("N2"));
    }
    EXPECT_THAT(state_of(game, "N2"), HasSubstr("supporting"));
    EXPECT_EQ(game.order("advance Main 2").where("N2"), "36.5, 24.0 facing 180");
}

TEST(HeldSupports, HC12_AreHeldAfterAFollowUpAndFreedWhenTheFightEnds) {
    for (const auto& [answer, verdict] : {std::pair("follow-up", "HC-12"), {"stand", "accepted"}}) {
        Skirmish game = at_grips({{foot}}, {defender, {foot, 30, 26}});
        EXPECT_EQ(driven_back(game).order(answer).refused_by("move N2 30 44"), verdict);
    }
}

TEST(HeldSupports, HC12_ALineMayChargeAndAnswerUnitByUnit) {
    const auto* horse = "medium-cavalry";
    Skirmish game =
        Skirmish::begun({{{horse, 30, 23}, {horse, 36, 23}}, {{horse, 30, 24}, {horse, 36, 24}}});
    game.order("rush S1 N1").order("countercharge").order("rush S2 N2").order("countercharge");
    EXPECT_EQ(game.melees(), "S1 on the front of N1, S2 on the front of N2");
}

TEST(HeldSupports, HC12_DoNotCountercharge) {
    Skirmish game = at_grips({{foot}, {foot, 37, 14}}, {defender, {"medium-cavalry", 36.5, 24}});
    game.end_turn().end_turn().order("charge S2 N2");
    EXPECT_EQ(game.refused_by("countercharge"), "HC-12");
    EXPECT_EQ(game.refusal("closing-shots"), "accepted");
}

TEST(HeldSupports, HC12_DoNotRetireWithABrokenDivision) {
    Skirmish game = at_grips({{foot}}, {defender, {foot, 30, 26, "", true}});
    game.unit("N2").casualties = 6;
    EXPECT_TRUE(game.end_turn().division_of("N2").broken);
    EXPECT_EQ(game.where("N2"), "30.0, 26.0 facing 180");
}

/// S2 is shaken, and 4" short of the place beside S1 once that has charged.
Skirmish with_shaken_neighbour() {
    Skirmish game = Skirmish::begun({{{foot}, {foot, 36.5}}, {defender}});
    game.unit("S2").casualties = 6;
    return game;
}

TEST(ShakenUnits, HC7_OneThatMovesUpGivesNoSupportUntilRallied) {
    for (const char* move :
         {"advance S2 4", "move S2 36.5 23", "shift S2 36.5 23", "follow-me S2 36.5 23"}) {
        Skirmish game = with_shaken_neighbour();
        game.charge("charge S1 N1").order(move).end_turn().end_turn();
        EXPECT_EQ(game.dice_of("S2"), "") << move;
        EXPECT_THAT(story_of(game), HasSubstr("came up shaken"));
        EXPECT_THAT(state_of(game, "S2"), HasSubstr("cannot support"));
        EXPECT_EQ(game.order("rally S2").end_turn().dice_of("S2"), "3 for 4+") << move;
    }
}

TEST(ShakenUnits, HC7_NorDoesOneThatMovesUpAheadOfTheCharge) {
    Skirmish game = with_shaken_neighbour();
    game.order("move S2 37.2 22.9").charge("charge S1 N1").end_turn();
    EXPECT_EQ(game.dice_of("S2"), "");
}

TEST(ShakenUnits, HC7_OneSupportsAFightThatComesToIt) {
    Skirmish game = Skirmish::begun({{{foot}, {foot, 36.5, 17}}, {defender}});
    game.unit("S2").casualties = 6;
    game.order("advance S2 3").end_turn().charge("charge N1 S1").end_turn();
    EXPECT_EQ(game.dice_of("S2"), "3 for 5+");
}

TEST(ShakenUnits, HC7_SupportsStayInAFightThatMoves) {
    Skirmish game = Skirmish::begun({{{foot}, {foot, 30, 18.4}}, {defender, {foot, 30, 26}}});
    game.charge("charge S1,S2 N1");
    game.unit("S2").casualties = game.unit("N2").casualties = 6;
    driven_back(game).order("follow-up").end_turn();
    EXPECT_EQ(game.dice_of("S2"), "3 for 5+, 3 for 5+");
    EXPECT_EQ(game.dice_of("N2"), "3 for 5+, 3 for 5+");
}

/// S2 supports S1, and N2 stands 4" ahead of it.
Skirmish with_second_enemy() {
    Skirmish game = Skirmish::begun({{{foot}, {foot, 23.5}}, {defender, {foot, 23.5, 28}}});
    game.charge("charge S1 N1").order("advance S2 4");
    return game;
}

TEST(ShakenUnits, HC7_AFollowUpHaltsShortOfANewEnemy) {
    Skirmish game = with_second_enemy();
    game.unit("S2").casualties = 6;
    EXPECT_EQ(driven_back(game).order("follow-up").melees(), "S1 on the front of N1");
    EXPECT_EQ(game.where("S2"), "23.5, 27.0 facing 0");
}

TEST(ShakenUnits, HC7_OneCannotEdgeAlongAnEnemyIntoAFight) {
    Skirmish game = Skirmish::begun({{{foot, 25, 24}}, {defender}});
    game.unit("S1").casualties = 6;
    EXPECT_EQ(game.refused_by("shift S1 29 24"), "HC-7");
    game.unit("S1").casualties = 5;
    EXPECT_EQ(game.order("shift S1 29 24").melees(), "S1 on the front of N1");
}

TEST(ShakenUnits, HC16_AShotTellsOfTheCasualtiesThatAreDropped) {
    Skirmish game = Skirmish::begun(face_off({"archers"}, 10, {foot}));
    game.unit("N1").casualties = 5;
    game.order("done").rolls("S1", "5 5 5").order("shoot S1 N1");
    EXPECT_THAT(story_of(game), HasSubstr("2 casualties beyond its stamina dropped"));
}

TEST(Touching, HC11_HC52_ASupportThatFollowsUpIntoAnEnemyFightsItNextTurn) {
    Skirmish game = with_second_enemy();
    driven_back(game).order("follow-up");
    EXPECT_EQ(game.melees(), "S1 on the front of N1, S2 on the front of N2");
    EXPECT_EQ(game.dice_of("N2"), "");
    EXPECT_EQ(game.refused_by("advance N2"), "HC-11");
    EXPECT_EQ(game.end_turn().dice_of("S2"), "3 for 4+, 6 for 4+");
    EXPECT_EQ(game.dice_of("N2"), "6 for 4+");
}

TEST(Touching, HC11_AUnitThatGivesGroundOntoAnEnemyIsFoughtByIt) {
    Skirmish game = at_grips({{foot}, {foot, 30, 29, "facing = 180"}}, {defender});
    EXPECT_EQ(driven_back(game).order("stand").melees(), "S2 on the rear of N1");
}

/// A warband, with its back to a cliff, has been told to give ground.
Skirmish cornered() {
    Skirmish game = at_grips({{foot}}, {{"warband", 30, 24, "rules = []"}},
                             area("impassable", 20, 27.15, 40, 40));
    game.rolls("S1", hits(1, 6)).rolls("N1", "1").rolls("N1", hits(0, 9)).rolls("N1", "4 4");
    game.end_turn();
    return game;
}

TEST(Touching, HC11_ALoserWithNoRoomToGiveGroundFightsOnUnlessTheWinnerRetires) {
    for (const char* answer : {"stand", "follow-up"}) {
        Skirmish game = cornered();
        EXPECT_EQ(game.order(answer).melees(), "S1 on the front of N1");
        EXPECT_EQ(game.end_turn().dice_of("N1", "hits"), "9 for 4+, 6 for 5+");
        EXPECT_EQ(game.dice_of("S1"), "6 for 3+, 6 for 3+");
    }
    EXPECT_EQ(cornered().order("retire").melees(), "");
}

TEST(Touching, HC11_UnitsSetOutFrontToFrontFightFromTheFirstTurn) {
    Skirmish game = Skirmish::begun({{{"warband", 30, 24, "rules = []"}}, {defender}});
    EXPECT_EQ(game.end_turn().dice_of("S1"), "9 for 4+");
    EXPECT_EQ(Skirmish::begun({{{foot, 25, 24}}, {defender}}).melees(), "");
}

TEST(Touching, HC11_AFlankChargerBringsTheMiddleOfItsFrontToBear) {
    // N1's flank runs from 24 to 25.6, at 33.15 across.
    Skirmish game = at_grips({{foot, 38, 27, "facing = 270"}}, {defender});
    EXPECT_EQ(game.melees(), "S1 on the flank of N1");
    EXPECT_THAT(game.where("S1"), HasSubstr(", 25.6 facing 270"));
}

TEST(Touching, HC11_AChargerIsFoughtByEachEnemyWhoseFrontItCovers) {
    const Lineup lineup{{{foot}},
                        {{foot, 28.45, 24, "size = 'small'"}, {foot, 31.65, 24, "size = 'small'"}}};
    Skirmish game = Skirmish::begun(lineup);
    const auto rolls = rolls_after(game.battle(), Side::first, Rush{game.id("S1"), game.id("N1")});
    ASSERT_EQ(rolls.size(), 1U);
    EXPECT_THAT(rolls.front().call.arguments, testing::Contains("second=medium-infantry"));
    game.charge("rush S1 N1").end_turn();
    EXPECT_EQ(game.dice_of("S1"), "6 for 3+");
    EXPECT_EQ(game.dice_of("N1") + ", " + game.dice_of("N2"), "4 for 4+, 4 for 4+");
    EXPECT_THAT(state_of(game, "N2"), Not(HasSubstr("supporting")));
}

}  // namespace
}  // namespace astragal::hail_caesar
