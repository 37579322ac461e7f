#include <fmt/format.h>

#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

/// R1 is about to shoot on that basic value.
ScriptedBattle shooting_on(int basic) {
    ScriptedBattle game(Lineup{{{.missile = 20 + basic}}});
    game.reveal({"shoot R1 B1"});
    return game;
}

TEST(MagicRisk, AM2_TheLeaderChoosesHisDiceAndPaysThreeForEach) {
    EXPECT_EQ(shooting_on(16).risks("R1", "6 6 6 6").unit("B1").men, 800);
    EXPECT_EQ(shooting_on(16).risks("R1", "1 1 1 1").unit("B1").men, 960);
}

TEST(MagicRisk, AM2_NothingGoesOnUntilHeHasChosen) {
    ScriptedBattle game = shooting_on(16);
    EXPECT_EQ(game.refused_by("done"), "AM-2");
    EXPECT_EQ(game.refused_by("risk R2 1"), "AM-13");
}

TEST(MagicRisk, AM3_ARiskOutOfRangeIsRefused) {
    ScriptedBattle game = shooting_on(60);
    for (const char* command :
         {"risk R1 0", "risk R1 -1", "risk R1 11", "allow R1 11", "always R1 11"})
        EXPECT_EQ(game.refused_by(command), "AM-3") << command;
}

TEST(MagicRisk, AM3_TheCapIsAQuarterOfTheBasicValueButAtLeastTwo) {
    for (const auto& [basic, cap] :
         {std::pair{-9, 2}, {11, 2}, {12, 3}, {15, 3}, {16, 4}, {60, 10}}) {
        ScriptedBattle game = shooting_on(basic);
        EXPECT_EQ(game.refused_by("risk R1 " + std::to_string(cap + 1)), "AM-3") << basic;
        EXPECT_EQ(game.refusal("risk R1 " + std::to_string(cap)), "accepted") << basic;
    }
}

TEST(MagicRisk, AM3_OnlyAGameMasterMayAllowMore) {
    ScriptedBattle game = shooting_on(0);
    EXPECT_TRUE(game.game().secrecy(red, game.game().parse("allow R1 4")).is_for_umpire);
    EXPECT_EQ(game.rolls("R1", "6 6 6 6").order("allow R1 4").unit("B1").men, 940);
    EXPECT_EQ(game.citing(3), 1);
}

TEST(MagicRisk, AM3_AStandingChoiceRollsUnaskedWithinTheCapUntilItIsWithdrawn) {
    ScriptedBattle game(Lineup{{{.missile = 32}}});
    game.rolls("R1", "2 2 2").reveal({"always R1 9", "shoot R1 B1"});
    EXPECT_EQ(game.unit("B1").men, 960);
    EXPECT_EQ(game.citing(3), 1);
    EXPECT_EQ(game.rolls("R1", "3").reveal({"always R1 1", "shoot R1 B1"}).unit("B1").men, 900);
    EXPECT_EQ(game.citing(3), 0);
    EXPECT_EQ(game.reveal({"ask R1", "shoot R1 B1"}).now().phase, Phase::shooting);
}

/// R1 is about to chase B1, and both leaders have that basic value.
ScriptedBattle chasing_on(int basic) {
    const Troop each{.leader = "tactics = " + std::to_string(basic)};
    ScriptedBattle game(Lineup{{each}, {each}});
    game.reveal({"charge R1 B1"});
    return game;
}

TEST(MagicRisk, AM3_TheCapInAnOpposedRollIsAThird) {
    for (const auto& [basic, cap] : {std::pair{4, 2}, {8, 2}, {9, 3}, {11, 3}, {12, 4}, {40, 10}}) {
        ScriptedBattle game = chasing_on(basic);
        game.order("evade B1");
        for (const char* unit : {"R1", "B1"}) {
            EXPECT_EQ(game.refused_by(fmt::format("risk {} {}", unit, cap + 1)), "AM-3") << basic;
            EXPECT_EQ(game.refusal(fmt::format("risk {} {}", unit, cap)), "accepted") << basic;
        }
    }
}

TEST(MagicRisk, AM3_TheOddsOfAnEvasionExpectAThirdOfBothLeaders) {
    ScriptedBattle game = chasing_on(12);
    EXPECT_THAT(game.game().forecast(blue, game.game().parse("evade B1")).front().call.arguments,
                testing::IsSupersetOf({"attacker.risk=4", "defender.risk=4"}));
    EXPECT_THAT(game.order("evade B1").game().prompt(red).question, HasSubstr("if that risks 4"));
}

}  // namespace
}  // namespace astragal::age_of_magic
