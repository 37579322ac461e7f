#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

TEST(MagicOrders, AM14_EachLeftFacesTheEnemysRight) {
    ScriptedBattle game(Lineup{{{.area = "left"}}, {{.area = "right"}, {.area = "left"}}});
    EXPECT_EQ(game.refused_by("charge R1 B2"), "AM-15");
    EXPECT_EQ(game.turn({"charge R1 B1"}).where("R1"), "Blue right");
}

TEST(MagicOrders, AM14_NothingMovesUntilBothSidesAreDone) {
    ScriptedBattle game({});
    const std::uint64_t known_to_blue = game.game().hash_for(blue);
    EXPECT_TRUE(game.game().waits_for(red) && game.game().waits_for(blue));
    EXPECT_EQ(game.order("charge R1 B1").game().hash_for(blue), known_to_blue);
    EXPECT_EQ(game.order("done").melees(), "");
    EXPECT_THAT(game.refusal("stand R1"), HasSubstr("for Blue to act"));
    EXPECT_EQ(game.order("done").melees(), "R1-B1");
}

TEST(MagicOrders, AM15_ALaterOrderReplacesAnEarlierOne) {
    EXPECT_EQ(ScriptedBattle({}).turn({"charge R1 B1", "stand R1"}).melees(), "");
}

TEST(MagicOrders, AM15_AChargeAtAnAreaOutOfReachIsRefused) {
    ScriptedBattle game(Lineup{{{}}, {{}, {.area = "left"}}});
    EXPECT_EQ(game.refused_by("charge R1 B2"), "AM-15");
    EXPECT_EQ(game.refused_by("charge R1 B3"), "AM-15");
    EXPECT_EQ(game.refusal("charge R1 B1"), "accepted");
}

TEST(MagicOrders, AM15_OnlyAnEnemyIsChargedAndOnlyAFriendDefended) {
    ScriptedBattle game(Lineup{{{}, {}}});
    EXPECT_EQ(game.refused_by("charge R1 R2"), "AM-15");
    EXPECT_EQ(game.refused_by("defend R1 B1"), "AM-15");
    EXPECT_EQ(game.refused_by("defend R1 R1"), "AM-15");
}

TEST(MagicOrders, AM15_AUnitInAMeleeCanOnlyStayOrDisengage) {
    ScriptedBattle game({});
    EXPECT_EQ(game.refused_by("stay R1"), "AM-15");
    game.turn({"charge R1 B1"});
    for (const char* order : {"stand R1", "retreat R1", "rally R1", "charge R1 B2"})
        EXPECT_EQ(game.refused_by(order), "AM-15") << order;
    EXPECT_EQ(game.refusal("stay R1"), "accepted");
}

TEST(MagicOrders, AM20_AnOrderToARoutedUnitOrAgainstOneIsRefused) {
    ScriptedBattle game(Lineup{{{.melee = 41}}});
    ASSERT_EQ(game.turn({"charge R1 B1"}).unit("B1").morale, Morale::routing);
    EXPECT_EQ(game.refused_by("rally B1"), "AM-20");
    EXPECT_EQ(game.refused_by("stand B1"), "AM-20");
    EXPECT_EQ(game.refused_by("charge R1 B1"), "AM-20");
}

TEST(MagicOrders, AM23_AMoveGoesToANeighbourAndAReserveHasThree) {
    ScriptedBattle game(Lineup{{{.area = "left"}}});
    for (const char* area : {"left", "right", "enemy-left", "enemy-centre", "enemy-reserve"})
        EXPECT_EQ(game.refused_by(std::string("move R1 ") + area), "AM-23") << area;
    game.turn({"move R1 enemy-right", "move R2 right", "move B1 left"});
    EXPECT_EQ(game.where("R1"), "Blue right");
    EXPECT_EQ(game.where("R2"), "Red right");
    EXPECT_EQ(game.where("B1"), "Blue left");
}

TEST(MagicOrders, AM23_AnEnemyInEitherAreaBarsAMoveButNotARetreat) {
    ScriptedBattle game(Lineup{{{.area = "left"}}, {{}}});
    game.turn({"move R1 enemy-right", "move B1 right"});
    EXPECT_EQ(game.refused_by("move R1 left"), "AM-23");
    EXPECT_EQ(game.refused_by("move B2 right"), "AM-23");
    EXPECT_EQ(game.turn({"retreat R1"}).where("R1"), "Red left");
    EXPECT_EQ(game.turn({"retreat R1"}).where("R1"), "Red reserve");
    EXPECT_EQ(game.refused_by("retreat R1"), "AM-23");
}

TEST(MagicOrders, AM24_AUnitWithNoOrderStandsOrStaysEngaged) {
    ScriptedBattle game(Lineup{{{}, {.missile = 20}}});
    game.turn({"charge R1 B1"}).turn();
    EXPECT_EQ(game.blow("R1"), -1);
    EXPECT_EQ(game.shot("R2"), std::nullopt);
    EXPECT_EQ(game.where("R2"), "Red centre");
}

}  // namespace
}  // namespace astragal::age_of_magic
