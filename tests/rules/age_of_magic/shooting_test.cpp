#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

TEST(MagicShooting, AM1_AM4_AShotAddsTheLeadersFourSkillsToTheMissileValueLessDefence) {
    ScriptedBattle game(
        {{{.missile = 30, .leader = "tactics = 1, specialism = 2, talent = 4, iq = 8"}},
         {{.defence = 25}}});
    EXPECT_EQ(game.refused_by("shoot B1 R1"), "AM-1");
    EXPECT_EQ(game.turn({"shoot R1 B1"}).shot("R1"), 20);
    EXPECT_EQ(game.citing(5) + game.citing(6) + game.citing(7), 0);
}

TEST(MagicShooting, AM10_AM11_CasualtiesAreAShareOfTheShootersRoundedDown) {
    ScriptedBattle game(Lineup{{{.men = 499, .missile = 36}}});
    EXPECT_EQ(game.turn({"shoot R1 B1"}).unit("B1").men, 1000 - 49);
}

TEST(MagicShooting, AM5_AM6_TheShootersConditionAndTheLightCount) {
    ScriptedBattle game({.reds = {{.missile = 20,
                                   .morale = "good",
                                   .more = "position = 'advantage', tiredness = 'exhausted'"}},
                         .keys = "visibility = 'night'"});
    EXPECT_EQ(game.turn({"shoot R1 B1"}).shot("R1"), 2 + 2 - 3 - 6);
}

TEST(MagicShooting, AM7_MovingSkirmishOrderAndWindEachSpoilAShot) {
    ScriptedBattle game(Lineup{{{.missile = 20}}, {{}, {.more = skirmishers}}});
    EXPECT_EQ(game.turn({"hit-and-run R1 B1"}).shot("R1"), -2);
    EXPECT_EQ(game.turn({"shoot R1 B2"}).shot("R1"), -3);
    EXPECT_EQ(game.order("conditions wind=windy").turn({"shoot R1 B1"}).shot("R1"), -1);
}

TEST(MagicShooting, AM13_ShootingIsSimultaneous) {
    ScriptedBattle game(Lineup{{{.missile = 128}}, {{.missile = 36}}});
    game.turn({"shoot R1 B1", "shoot B1 R1"});
    EXPECT_EQ(game.unit("B1").men, 0);
    EXPECT_EQ(game.unit("R1").men, 900);
}

TEST(MagicShooting, AM13_AM25_AChargerIsShotAtAndStrikesWithWhatIsLeftAtUnchangedMorale) {
    ScriptedBattle game(Lineup{{{.melee = 31}}, {{.missile = 36}}});
    EXPECT_EQ(game.turn({"charge R1 B1"}).blow("R1"), 11);
    EXPECT_EQ(game.unit("B1").men, 1000 - 108) << "12% of 900";
}

TEST(MagicShooting, AM16_AChargerMayShootAtItsTargetOrAtWhoeverComesBetween) {
    for (const std::string mark : {"B1", "B2"}) {
        ScriptedBattle game(Lineup{{{.missile = 20}}, {{.missile = 20}, {}}});
        game.reveal({"charge R1 B1", "defend B2 B1"});
        EXPECT_EQ(game.refused_by("aim R1 B3"), "AM-16");
        EXPECT_EQ(game.order("aim R1 " + mark).finish().shot("R1", mark), -2);
        EXPECT_EQ(game.shot("B1", "R1"), 0);
    }
}

TEST(MagicShooting, AM25_AShotReachesOneAreaAndAHitAndRunTwoAndComesBack) {
    ScriptedBattle game(Lineup{{{.area = "left", .missile = 20}}, {{}, {.area = "left"}}});
    EXPECT_EQ(game.refused_by("shoot R1 B1"), "AM-25");
    EXPECT_EQ(game.refused_by("hit-and-run R1 B2"), "AM-25");
    EXPECT_EQ(game.turn({"hit-and-run R1 B1"}).shot("R1", "B1"), -2);
    EXPECT_EQ(game.where("R1"), "Red left");
}

TEST(MagicShooting, AM25_AUnitThatLeavesIsShotAtWhereItBegan) {
    ScriptedBattle game(Lineup{{{.missile = 20}}});
    EXPECT_EQ(game.turn({"shoot R1 B1", "retreat B1"}).shot("R1"), 0);
}

TEST(MagicShooting, AM25_NobodyShootsIntoOrOutOfAnOldMelee) {
    ScriptedBattle game(Lineup{{{.missile = 20}, {.missile = 20}}});
    EXPECT_EQ(game.turn({"charge R1 B1", "shoot R2 B1"}).shot("R2"), 0);
    EXPECT_EQ(game.refused_by("shoot R2 B1"), "AM-25");
    game.turn({"charge R2 B1"});
    EXPECT_EQ(game.shot("R1"), std::nullopt);
    EXPECT_EQ(game.shot("R2"), std::nullopt);
}

TEST(MagicShooting, AM25_AnEvaderShootsOnTheMoveAndACounterChargerNotAtAll) {
    const auto shot_after = [](const char* answer) {
        ScriptedBattle game(Lineup{{{}}, {{.missile = 20, .more = horse}}});
        return game.reveal({"charge R1 B1"}).order(answer).finish().shot("B1");
    };
    EXPECT_EQ(shot_after("evade B1"), -2);
    EXPECT_EQ(shot_after("counter-charge B1"), std::nullopt);
}

TEST(MagicShooting, AM10_TheLossesOfSeveralShotsAddUpToWhatTheTargetHad) {
    ScriptedBattle game(Lineup{{{.missile = 36}, {.missile = 36}}, {{.men = 130}}});
    EXPECT_THAT(game.turn({"shoot R1 B1", "shoot R2 B1"}).told(),
                testing::ContainsRegex("loses 100\\..*loses 30, .*is down by 130,"));
}

TEST(MagicShooting, AM7_AM25_AShieldedUnitThatGoesAwayShootsOnTheMove) {
    for (const auto& [order, basic] :
         {std::pair{"stand B1", 0}, {"retreat B1", -2}, {"move B1 left", -2}}) {
        ScriptedBattle game(Lineup{{{}}, {{.missile = 20}, {}}});
        EXPECT_EQ(game.turn({"charge R1 B1", "defend B2 B1", order}).shot("B1"), basic) << order;
    }
}

TEST(MagicShooting, AM21_AM25_AUnitRalliesOrShootsButNotBoth) {
    const Lineup lineup{{{}}, {{.missile = 20, .leader = "tactics = 8"}, {}}};
    ScriptedBattle shielded(lineup);
    shielded.turn({"charge R1 B1", "defend B2 B1", "rally B1"});
    EXPECT_EQ(shielded.shot("B1"), std::nullopt);
    EXPECT_EQ(shielded.unit("B1").morale, Morale::good);

    ScriptedBattle evader({{{}}, {{.missile = 20, .leader = "tactics = 8", .more = horse}}});
    evader.reveal({"charge R1 B1", "rally B1"}).order("evade B1").finish();
    EXPECT_EQ(evader.shot("B1"), 8 - 2);
    EXPECT_EQ(evader.unit("B1").morale, Morale::normal);
}

}  // namespace
}  // namespace astragal::age_of_magic
