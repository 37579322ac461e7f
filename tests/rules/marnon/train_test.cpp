#include "rules/marnon/actions/train.hpp"

#include "formats/scenario_file.hpp"
#include "platform/read_file.hpp"
#include "rules/marnon/screen/orders.hpp"
#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

Shop shop_of(const ScriptedSiege& game) {
    return shop_for({game.battle().setup(), game.battle().state(), besiegers});
}

TEST(MarnonCastle, MA22_TheShippedCastleIsTheExampleAt250) {
    const Opening opening = open_scenario(find_source("marnon-castle"));
    EXPECT_THAT(opening.game->picture(std::nullopt).notes,
                testing::Contains("The castle is worth 250 points."));
}

TEST(MarnonCastle, MA22_ItIsPricedFromItsPartsWithOneMoatHoweverDrawn) {
    // 20 for the front, 5 for the gate, 30 for the tower, and four walls at 15.
    EXPECT_EQ(ScriptedSiege({}).battle().setup().castle_points, 115);
    const ScriptedSiege moated(
        {.works = "{ name = 'Moat', part = 'moat', from = [30, 37], to = [10, 37] },"
                  "{ name = 'More', part = 'moat', from = [50, 37], to = [30, 37] }"});
    EXPECT_EQ(moated.battle().setup().castle_points, 125);
}

Usage usage_in(const ScriptedSiege& game, std::string_view verb) {
    const std::vector<Usage> usages = prompt_for(game.battle().outlook(besiegers)).usages;
    const auto usage = std::ranges::find(usages, verb, &Usage::verb);
    return usage == usages.end() ? Usage{} : *usage;
}

TEST(MarnonTrain, MA21_MA24_HelpSaysWhatCannotBeBoughtOrBuilt) {
    using testing::Contains;
    EXPECT_THAT(usage_in(ScriptedSiege({}), "buy").slots.at(0).choices,
                testing::AllOf(Contains("cannon"), Not(Contains("barricade"))));
    EXPECT_EQ(usage_in(ScriptedSiege::begun({}), "build").typing,
              "these must be bought instead: siege-axe, mining-tools, cannon, cask");
}

TEST(MarnonTrain, HelpListsNoOrderThatASideCanNeverGive) {
    const auto game = ScriptedSiege::begun({});
    EXPECT_EQ(usage_in(game, "storm").verb, "storm");
    for (const char* verb : {"drop", "escape", "fill"}) EXPECT_EQ(usage_in(game, verb).verb, "");
}

TEST(MarnonTrain, MA22_OverspendingIsRefused) {
    ScriptedSiege game({});
    EXPECT_EQ(game.order("buy cannon 16").refused_by("buy ladder 3"), "MA-22");
    EXPECT_THAT(game.order("buy ladder 2").told(), HasSubstr("100 of 100 points"));
}

TEST(MarnonTrain, MA22_ALowerCountGivesThePointsBack) {
    ScriptedSiege game({});
    EXPECT_EQ(shop_of(game.order("buy ram 3").order("buy cask 2")).spent, 21);
    EXPECT_EQ(shop_of(game.order("buy ram 1")).spent, 11);
}

TEST(MarnonTrain, MA22_MA39_ASiegeTowerIsPricedTwoInchesAboveTheWalls) {
    ScriptedSiege game({});
    EXPECT_EQ(shop_of(game.order("buy siege-tower 1")).spent, 10);
}

TEST(MarnonTrain, MA21_CasksComeFourToAWagonAndABarricadeIsNotForSale) {
    EXPECT_EQ(ScriptedSiege({}).refused_by("buy barricade 1"), "MA-21");
    const auto game = ScriptedSiege::begun({.outside = {men(4, 25, 20)}, .train = {"buy cask 5"}});
    EXPECT_EQ(game.state("E1"), "4 casks; no crew");
    EXPECT_EQ(game.state("E2"), "1 cask; no crew");
}

TEST(MarnonTrain, MA15_TheEnemySeesTheEnginesButNotTheMiningTools) {
    const auto game = ScriptedSiege::begun(
        {.outside = {men(4, 25, 20)}, .train = {"buy mining-tools 4", "buy ram 1"}});
    EXPECT_THAT(game.told(besiegers), HasSubstr("4 sets of mining tools"));
    EXPECT_THAT(game.told(garrison), Not(HasSubstr("mining")));
    EXPECT_THAT(game.told(garrison), HasSubstr("brings E1 (ram)"));
}

TEST(MarnonTrain, MA37_EachSideBuysAndThenDeploysInItsZone) {
    ScriptedSiege game({.outside = {men(8, 25, 20)}, .inside = {men(8, 25, 44)}});
    EXPECT_EQ(game.refused_by("deploy B1 30 30"), "MA-37");
    EXPECT_EQ(game.order("done").clock().acting, garrison);
    game.order("done");
    EXPECT_EQ(game.refused_by("buy ladder 1"), "MA-37");
    EXPECT_EQ(game.refused_by("deploy B1 10 45"), "MA-37");
    EXPECT_EQ(game.refused_by("deploy G1 30 30"), "MA-37");
    EXPECT_EQ(game.order("deploy B1 30 30").where("B1"), "30.0, 30.0 facing 0");
    EXPECT_EQ(game.defend("man G1 bare").state("G1"), "8/8; on W3");
}

TEST(MarnonTrain, MA39_OnlyArtilleryGoesOnTheWallsAndOnlyOnATower) {
    ScriptedSiege game({.inside = {men_on(4, "tower"), men_on(4, "front")}});
    game.defend("buy ballista 1").order("buy cask 1").order("done").hand_over();
    EXPECT_EQ(game.refused_by("crew G2 E1"), "MA-39");
    EXPECT_EQ(game.refused_by("crew G1 E2"), "MA-39");
    EXPECT_EQ(game.order("crew G1 E1").state("E1"), "on W4, crewed by G1");
}

}  // namespace
}  // namespace astragal::marnon
