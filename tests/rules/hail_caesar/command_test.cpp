#include <gmock/gmock.h>

#include "rules/hail_caesar/skirmish.hpp"

namespace astragal::hail_caesar {
namespace {

using testing::HasSubstr;

/// With North too far off to matter.
Skirmish alone(std::vector<Troop> south, std::string terrain = "") {
    return Skirmish::begun({std::move(south), {{foot, 90, 68}}, std::move(terrain)});
}

std::string at(double x, double y, int facing = 0) {
    return fmt::format("{:.1f}, {:.1f} facing {}", x, y, facing);
}

TEST(Orders, HC32_TheRollGivesOneTwoOrThreeMoves) {
    for (const auto& [faces, y] :
         {std::pair("4 4", 26), {"3 4", 26}, {"3 3", 32}, {"2 3", 38}, {"1 1", 38}}) {
        EXPECT_EQ(alone({{foot}}).rolls("Caesar", faces).order("advance S1").where("S1"), at(30, y))
            << faces;
    }
    EXPECT_EQ(alone({{foot}}).order("advance S1 4").where("S1"), at(30, 24));
}

TEST(Orders, HC32_DistanceCostsOneForEachTwelveInchesBeyondTheFirst) {
    // The near edge is 3.15" short of x. A 6 is two under at first, and then one, and then equal.
    for (const auto& [x, y] : {std::pair(45, 32), {46, 26}}) {
        EXPECT_EQ(
            alone({{foot}, {foot, 1.0 * x}}).rolls("Caesar", "3 3").order("advance S2").where("S2"),
            at(x, y));
    }
    Skirmish game = alone({{foot}, {foot, 58}});
    game.rolls("Caesar", "3 4").rolls("Caesar", "3 4").order("advance S2");
    EXPECT_EQ(game.where("S2"), at(58, 20));
}

TEST(Orders, HC32_AFailureSilencesThatCommanderForTheTurn) {
    Skirmish game = alone({{foot}, {foot, 38}, {foot, 50, 20, "", true}});
    game.fails().order("advance S1");
    EXPECT_EQ(game.where("S1"), at(30, 20));
    EXPECT_EQ(game.refused_by("advance S2"), "HC-32");
    EXPECT_EQ(game.order("advance S3").where("S3"), at(50, 38));
    EXPECT_EQ(game.end_turn().end_turn().order("advance S2").where("S2"), at(38, 38));
}

TEST(Orders, HC32_TheArmyHasOneRerollATurn) {
    Skirmish game = alone({{foot}, {foot, 50, 20, "", true}});
    game.rolls("Labienus", "4 5").rolls("Labienus", "4 4").order("advance S2");
    EXPECT_EQ(game.where("S2"), at(50, 26));
    EXPECT_EQ(game.rolls("Caesar", "4 5").order("advance S1").where("S1"), at(30, 20));
    game.end_turn().end_turn().rolls("Caesar", "4 5").order("advance S1");
    EXPECT_EQ(game.where("S1"), at(30, 38));
}

TEST(Orders, HC32_AGroupOfOneDivisionMovesOnOneRoll) {
    Skirmish game = alone({{foot, 30, 18}, {foot}, {foot, 37}, {foot, 44, 20, "", true}});
    EXPECT_EQ(game.refused_by("advance S3,S4"), "HC-32");
    game.rolls("Caesar", "4 4").order("advance S1,S2,S3");
    EXPECT_EQ(game.dice_of("Caesar"), "2 added");
    EXPECT_EQ(game.where("S1"), at(30, 24));
    EXPECT_EQ(game.where("S2"), at(30, 26));
    EXPECT_EQ(game.where("S3"), at(37, 26));
    EXPECT_EQ(game.dice_of("S1"), "");
}

TEST(Orders, HC46_AGroupKeepsTogetherAndIsMeasuredToItsFurthestUnit) {
    Skirmish game = alone({{foot}, {foot, 42}, {foot, 54}});
    EXPECT_EQ(game.refused_by("advance S1,S3"), "HC-46");
    EXPECT_EQ(game.rolls("Caesar", "3 3").order("advance S1,S3,S2").where("S1"), at(30, 26));
}

TEST(Orders, HC46_AUnitActsOnceATurn) {
    Skirmish game = Skirmish::begun(face_off({foot}, 12, {foot}));
    EXPECT_EQ(game.order("advance S1 1").refused_by("advance S1"), "HC-46");
    EXPECT_EQ(game.refused_by("shift S1 30 22"), "HC-46");
    game.end_turn().order("shift N1 30 33");
    EXPECT_EQ(game.refused_by("advance N1"), "HC-46");
}

TEST(Orders, HC46_TooFewMovesGoPartOfTheWay) {
    EXPECT_EQ(alone({{foot}}).rolls("Caesar", "3 4").order("move S1 39 32").where("S1"),
              at(33.6, 24.8));
    Skirmish game = Skirmish::begun(face_off({foot}, 15, {foot}));
    game.rolls("Caesar", "3 3").order("charge S1 N1");
    EXPECT_EQ(game.where("S1"), at(30, 32));
    EXPECT_EQ(game.melees(), "");
    EXPECT_FALSE(game.is_asking());
}

TEST(Orders, HC46_FormationTakesTheWholeOrderAndNeedsTraining) {
    Skirmish game =
        alone({{foot}, {"light-infantry", 38}, {"legionaries", 22, 20, "rules = ['testudo']"}});
    for (const char* command : {"form S1 open", "form S1 testudo", "form S3 wedge", "form S1 line"})
        EXPECT_EQ(game.refused_by(command), "HC-46") << command;
    EXPECT_EQ(game.order("form S2 open").unit("S2").formation, Formation::open);
    EXPECT_EQ(game.order("form S3 testudo").unit("S3").formation, Formation::testudo);
    EXPECT_EQ(game.refused_by("advance S2"), "HC-46");
    EXPECT_EQ(game.fails().order("form S1 column").unit("S1").formation, Formation::line);
}

TEST(Blunders, HC33_ADoubleSixSendsTheUnitAstray) {
    for (const auto& [face, end] : {std::pair("1", at(30, 8)),
                                    {"2", at(30, 14)},
                                    {"3", at(24, 20)},
                                    {"4", at(36, 20)},
                                    {"5", at(30, 26)}}) {
        Skirmish game = alone({{"legionaries"}, {foot, 50}});
        game.rolls("Caesar", "6 6").rolls("Caesar", face).order("advance S1 2");
        EXPECT_EQ(game.where("S1"), end) << face;
        EXPECT_EQ(game.refused_by("advance S2"), "HC-32");
    }
}

TEST(Blunders, HC33_ASixGoesForwardAndChargesIfItCan) {
    const auto blundered = [](const char* face) {
        Skirmish game = Skirmish::begun(face_off({foot}, 15, {foot}));
        game.rolls("Caesar", "6 6")
            .rolls("Caesar", "6")
            .rolls("Caesar", face)
            .charge("move S1 30 15");
        return game.where("S1") + game.melees();
    };
    EXPECT_EQ(blundered("2"), at(30, 26));
    EXPECT_EQ(blundered("3"), at(30, 32));
    EXPECT_EQ(blundered("5"), at(30, 35) + "S1 on the front of N1");
}

TEST(Blunders, HC33_AGroupBlundersTogether) {
    Skirmish game = alone({{foot}, {foot, 36.5}});
    game.rolls("Caesar", "6 6").rolls("Caesar", "4").order("advance S1,S2");
    EXPECT_EQ(game.where("S1"), at(36, 20));
    EXPECT_EQ(game.where("S2"), at(42.5, 20));
}

TEST(Initiative, HC34_NearTheEnemyAUnitHasOneMoveWithNoOrder) {
    EXPECT_EQ(Skirmish::begun(face_off({foot}, 12.5, {foot})).refused_by("shift S1 30 22"),
              "HC-34");
    Skirmish game = Skirmish::begun({{{foot}, {foot, 60}}, {{foot, 30, 32}}});
    game.fails().order("advance S2");
    EXPECT_EQ(game.refused_by("shift S1 30 27"), "HC-35");
    EXPECT_EQ(game.refused_by("rush S1 N1"), "HC-35");
    EXPECT_EQ(game.order("shift S1 30 26").where("S1"), at(30, 26));
    EXPECT_EQ(game.end_turn().charge("rush N1 S1").melees(), "N1 on the front of S1");
    EXPECT_EQ(game.dice_of("Brennus"), "");
}

TEST(Rallying, HC34_TakesOffOneCasualtyButNeverTheLast) {
    Skirmish game = alone({{foot}, {foot, 38}});
    game.unit("S2").casualties = 2;
    EXPECT_EQ(game.order("rally S2").unit("S2").casualties, 1);
    EXPECT_EQ(game.division_of("S2").commander_with, game.id("S2"));
    EXPECT_EQ(game.refused_by("advance S1"), "HC-32");
    EXPECT_EQ(game.end_turn().end_turn().refused_by("rally S2"), "HC-34");
}

TEST(Rallying, HC34_AFreeMoveIsNoRally) {
    Skirmish game = alone({{"legionaries"}});
    game.unit("S1").casualties = 3;
    EXPECT_EQ(game.fails().order("rally S1").unit("S1").casualties, 3);
}

TEST(FollowMe, HC34_AnySuccessGivesThreeMovesWithTheCommander) {
    Skirmish game = alone({{foot}, {foot, 38}});
    EXPECT_EQ(game.rolls("Caesar", "4 4").order("follow-me S2 38 38").where("S2"), at(38, 38));
    EXPECT_EQ(game.division_of("S2").commander_with, game.id("S2"));
    EXPECT_EQ(game.refused_by("advance S1"), "HC-32");
    EXPECT_EQ(alone({{foot}}).fails().order("follow-me S1 30 38").where("S1"), at(30, 20));
    EXPECT_EQ(Skirmish::begun(face_off({foot}, 17, {foot}))
                  .rolls("Caesar", "4 4")
                  .charge("lead-charge S1 N1")
                  .melees(),
              "S1 on the front of N1");
}

TEST(Moves, HC35_EachArmHasItsPace) {
    const auto moved = [](Troop troop) {
        return alone({std::move(troop)}).rolls("Caesar", "4 4").order("advance S1").where("S1");
    };
    EXPECT_EQ(moved({"skirmishers"}), at(30, 26));
    EXPECT_EQ(moved({"heavy-cavalry"}), at(30, 29));
    EXPECT_EQ(moved({"light-chariots"}), at(30, 29));
    EXPECT_EQ(moved({"light-cavalry"}), at(30, 29));
    EXPECT_EQ(moved({"light-cavalry", 30, 20, "formation = 'open'"}), at(30, 32));
    EXPECT_EQ(alone({{foot}}).refused_by("advance S1 19"), "HC-35");
}

TEST(Moves, HC35_OnlyOpenOrderEntersWoods) {
    Skirmish game =
        alone({{foot}, {"archers", 40, 20, "formation = 'open'"}}, area("woods", 20, 24, 50, 45));
    EXPECT_EQ(game.refused_by("move S1 30 28"), "HC-35");
    EXPECT_EQ(game.order("advance S1").where("S1"), at(30, 24));
    EXPECT_EQ(game.order("advance S2").where("S2"), at(40, 38));
    EXPECT_EQ(game.end_turn().end_turn().refused_by("form S2 line"), "HC-35");
}

TEST(Moves, HC45_RoughGroundHalvesAMove) {
    for (const char* ground : {"rough", "mountain"})
        EXPECT_EQ(alone({{foot}}, area(ground, 20, 22, 50, 40)).order("advance S1").where("S1"),
                  at(30, 29));
}

TEST(Moves, HC45_AMoveIsMeasuredByTheCornerThatGoesFurthest) {
    Skirmish game = Skirmish::begun(face_off({foot}, 12, {foot}));
    // Turning about on the middle of the front swaps corners that are 6.3" apart.
    EXPECT_EQ(game.refused_by("shift S1 30 20 180"), "HC-35");
    EXPECT_EQ(game.order("shift S1 30 20 90").where("S1"), at(30, 20, 90));
}

TEST(Moves, HC45_UnitsKeepFromTheEnemyEachOtherAndTheEdge) {
    Skirmish game =
        Skirmish::begun({{{foot}, {foot, 38}, {foot, 30, 5, "facing = 180"}}, {{foot, 30, 30}}});
    for (const char* command : {"move S1 30 29.5", "move S1 36 20", "move S3 30 0 0"})
        EXPECT_EQ(game.refused_by(command), "HC-45") << command;
    EXPECT_EQ(game.order("advance S3").where("S3"), at(30, 0, 180));
    EXPECT_EQ(game.order("advance S1").where("S1"), at(30, 29));
}

TEST(Moves, HC45_AColumnIsNarrow) {
    Skirmish game = alone({{foot}});
    EXPECT_NEAR(game.battle().base(game.id("S1")).half_width, 80 / 25.4, 0.01);
    EXPECT_NEAR(game.order("form S1 column").battle().base(game.id("S1")).half_width, 20 / 25.4,
                0.01);
}

std::string after_failing(Troop troop, const std::string& command = "advance S1") {
    return Skirmish::begun(face_off(std::move(troop), 15, {foot}))
        .fails()
        .order(command)
        .where("S1");
}

TEST(FreeMoves, HC29_DrilledTroopsMoveOnAFailedOrder) {
    Skirmish game = alone({{"legionaries"}, {foot, 37}});
    game.fails().order("advance S1,S2");
    EXPECT_EQ(game.where("S1"), at(30, 26));
    EXPECT_EQ(game.where("S2"), at(37, 20));
}

TEST(FreeMoves, HC39_SoDoColumnsAndTestudos) {
    EXPECT_EQ(after_failing({foot, 30, 20, "formation = 'column'"}), at(30, 26));
    EXPECT_EQ(after_failing({foot, 30, 20, "formation = 'testudo', rules = ['testudo']"}),
              at(30, 26));
    EXPECT_EQ(after_failing({foot, 30, 20, "rules = ['testudo']"}), at(30, 20));
}

TEST(FreeMoves, HC40_SoDoWedges) {
    EXPECT_EQ(after_failing({foot, 30, 20, "formation = 'wedge', rules = ['wedge']"}), at(30, 26));
}

TEST(FreeMoves, HC41_EagerTroopsHaveOneOnlyToCharge) {
    EXPECT_EQ(after_failing({foot, 30, 20, "rules = ['eager']"}, "charge S1 N1"), at(30, 26));
    EXPECT_EQ(after_failing({foot, 30, 20, "rules = ['eager']"}), at(30, 20));
}

TEST(Passing, HC29_FormedFriendsDisorderOnThreeOrLessUnlessBothAreDrilled) {
    const auto is_disordered = [](const char* mover, const char* passed, const char* face) {
        return alone({{mover}, {passed, 30, 24}})
            .rolls("S1", face)
            .order("advance S1")
            .unit("S1")
            .disordered;
    };
    EXPECT_TRUE(is_disordered(foot, foot, "3"));
    EXPECT_FALSE(is_disordered(foot, foot, "4"));
    EXPECT_TRUE(is_disordered("legionaries", foot, "1"));
    EXPECT_TRUE(is_disordered(foot, "legionaries", "1"));
    EXPECT_FALSE(is_disordered("legionaries", "legionaries", "1"));
    EXPECT_FALSE(is_disordered(foot, "skirmishers", "1"));
    EXPECT_FALSE(is_disordered("skirmishers", foot, "1"));
}

TEST(Disorder, HC23_HC24_CostsTheNextTurnAndThenWearsOff) {
    Skirmish game = Skirmish::begun({{{foot}, {foot, 30, 24}}, {{foot, 30, 48}}});
    game.unit("S1").casualties = 3;
    game.rolls("S1", "1").order("advance S1").end_turn().end_turn();
    for (const char* command : {"advance S1", "shift S1 30 39", "rally S1", "charge S1 N1"})
        EXPECT_EQ(game.refused_by(command), "HC-23") << command;
    EXPECT_FALSE(game.end_turn().unit("S1").disordered);
}

TEST(Disorder, HC41_EliteTroopsMayShedItAsTheirTurnBegins) {
    for (const auto& [face, answer] : {std::pair("3", "HC-23"), {"4", "accepted"}}) {
        Skirmish game = alone({{foot, 30, 20, "rules = ['elite']"}});
        game.end_turn().unit("S1").disordered = true;
        EXPECT_EQ(game.rolls("S1", face).end_turn().refused_by("advance S1"), answer);
    }
}

TEST(Commanders, HC47_OneRidesOnceATurnAndThenGivesNoOrders) {
    Skirmish game = alone({{foot}, {foot, 57}, {foot, 66}});
    EXPECT_EQ(game.refused_by("ride S3"), "HC-47");
    EXPECT_EQ(game.order("ride S2").refused_by("ride S3"), "HC-47");
    EXPECT_EQ(game.refused_by("advance S2"), "HC-32");
    game.end_turn().end_turn().rolls("Caesar", "4 4").order("advance S3");
    EXPECT_EQ(game.where("S3"), at(66, 26));
}

TEST(Commands, ThoseThatMakeNoSenseAreRefused) {
    Skirmish game = alone({{foot}, {foot, 38}});
    EXPECT_THAT(game.refusal("advance N1"), HasSubstr("belongs to North"));
    EXPECT_THAT(game.refusal("charge S1 S2"), HasSubstr("is not an enemy"));
    EXPECT_THAT(game.refusal("advance S9"), HasSubstr("S9"));
    EXPECT_THAT(game.refusal("advance S1,S1"), HasSubstr("named twice"));
    EXPECT_EQ(game.refused_by("advance all"), "HC-32");
    EXPECT_EQ(game.refused_by("charge S1"), "HC-32");
    EXPECT_EQ(game.refused_by("join S1 2"), "HC-25");
    EXPECT_EQ(game.refused_by("follow-up"), "HC-31");
    EXPECT_EQ(game.order("concede").clock().winner, Side::second);
    EXPECT_THAT(game.refusal("advance S1"), HasSubstr("the battle is over"));
}

}  // namespace
}  // namespace astragal::hail_caesar
