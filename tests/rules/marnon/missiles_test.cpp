#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

/// What eight archers roll in a turn, from 10" before the walls.
std::string volley_at(const std::string& target) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 31, 30, archers)}, .inside = {target}});
    return game.turns(1).dice_of("B1");
}

/// What four archers on the front wall roll at B1.
std::string volley_from_above(Lineup lineup) {
    lineup.inside = {men_on(4, "front", archers)};
    return ScriptedSiege::begun(lineup).turns(1).dice_of("G1");
}

/// What an engine on the tower rolls at men so far away.
std::string shot_from_the_tower(const std::string& engine, int crew, double range) {
    auto game = ScriptedSiege::begun({.outside = {men(4, 42, 40 - range, archers)},
                                      .inside = {men_on(crew, "tower")},
                                      .stores = {"buy " + engine + " 1", "crew G1 E1"}});
    // The reserve is out of every engine's reach.
    return game.turns(1).dice_of("G1");
}

TEST(MarnonMissiles, MA1_EachArcherRollsByTheTargetsArmour) {
    EXPECT_EQ(volley_at(men_on(4, "bare")), "8 for 4+");
    EXPECT_EQ(volley_at(men_on(4, "bare", half_armour)), "8 for 5+");
    EXPECT_EQ(volley_at(men_on(4, "bare", full_armour)), "8 for 6+");
}

TEST(MarnonMissiles, MA1_NoMoreAreKilledThanThereAre) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(2, 25, 30, archers)}, .inside = {men_on(4, "front", archers)}});
    EXPECT_THAT(game.rolls("G1", "6 6 6 1").turns(1).told(),
                HasSubstr("needing 4: 2 killed, with 1 hit to spare."));
}

TEST(MarnonMissiles, MA31_BattlementsAreOneMoreLevelOfArmour) {
    EXPECT_EQ(volley_at(men_on(4, "front")), "8 for 5+");
    EXPECT_EQ(volley_at(men_on(4, "front", half_armour)), "8 for 6+");
}

TEST(MarnonMissiles, MA31_AboveFullArmourASixMustBeFollowedByAFour) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(3, 25, 30, archers)}, .inside = {men_on(8, "front", full_armour)}});
    EXPECT_EQ(game.rolls("B1", "6 6 5").rolls("B1", "4 3").turns(1).state("G1"), "7/8; on W1");
}

TEST(MarnonMissiles, MA31_ALowWallCoversOnlyMenCloseBehindIt) {
    const std::string wall = "{ name = 'Low', part = 'low-wall', from = [30, 33], to = [20, 33] }";
    EXPECT_EQ(volley_from_above({.outside = {men(4, 25, 32.5, archers)}, .works = wall}),
              "4 for 5+");
    EXPECT_EQ(volley_from_above({.outside = {men(4, 25, 30, archers)}, .works = wall}), "4 for 4+");
    EXPECT_EQ(volley_from_above({.outside = {men(4, 25, 34.5, archers)}, .works = wall}),
              "4 for 4+");
}

TEST(MarnonMissiles, MA36_PavisesAndCatsAreCoverIfThereAreEnoughForAll) {
    const auto behind = [](const std::string& kit, int count) {
        return volley_from_above(
            {.outside = {men(8, 25, 30, archers)},
             .train = {fmt::format("buy {} {}", kit, count), "take B1 " + kit}});
    };
    EXPECT_EQ(behind("pavise", 3), "4 for 4+");
    EXPECT_EQ(behind("pavise", 4), "4 for 5+");
    EXPECT_EQ(behind("cat", 1), "4 for 5+");
}

TEST(MarnonMissiles, MA30_ShootingUpAddsTheWallsHeightAndShootingDownDoesNot) {
    const auto duel_at = [](double distance) {
        auto game = ScriptedSiege::begun({.outside = {men(4, 25, 40 - distance, archers)},
                                          .inside = {men_on(4, "front", archers)}});
        const std::string refusal = game.refused_by("shoot B1 G1");
        return refusal + "; " + game.turns(1).dice_of("G1");
    };
    EXPECT_EQ(duel_at(12), "accepted; 4 for 4+");
    EXPECT_EQ(duel_at(12.5), "MA-30; 4 for 4+");
    EXPECT_EQ(duel_at(15), "MA-30; 4 for 4+");
    EXPECT_EQ(duel_at(15.5), "MA-30; ");
}

TEST(MarnonMissiles, MA3_MA26_MA39_TheGarrisonsEnginesHaveTheirRangesCrewsAndDice) {
    EXPECT_EQ(shot_from_the_tower("ballista", 2, 24), "2 for 4+");
    EXPECT_EQ(shot_from_the_tower("ballista", 2, 24.5), "");
    EXPECT_EQ(shot_from_the_tower("ballista", 1, 24), "");
    EXPECT_EQ(shot_from_the_tower("cannon", 3, 36), "3 for 4+");
    EXPECT_EQ(shot_from_the_tower("cannon", 3, 36.5), "");
    EXPECT_EQ(shot_from_the_tower("catapult", 4, 14.5), "");
    EXPECT_EQ(shot_from_the_tower("catapult", 4, 15), "1 for 3+");
    EXPECT_EQ(shot_from_the_tower("catapult", 4, 30), "1 for 3+");
    EXPECT_EQ(shot_from_the_tower("catapult", 4, 30.5), "");
}

TEST(MarnonMissiles, MA3_ACatapultThrowsEveryOtherTurnAndKillsWhateverTheArmour) {
    auto game = ScriptedSiege::begun({.outside = {men(4, 25, 20)},
                                      .inside = {men_on(8, "front", full_armour)},
                                      .train = {"buy catapult 1", "crew B1 E1"}});
    // A 2" circle covers two men along a wall.
    EXPECT_EQ(game.rolls("B1", "3").turns(2).state("G1"), "6/8; on W1");
    EXPECT_EQ(game.dice_of("B1"), "1 for 3+");
    EXPECT_EQ(game.rolls("B1", "2").turns(1).state("G1"), "6/8; on W1");
}

TEST(MarnonMissiles, MA26_MA27_TheGarrisonBuildsACatapultAndThrowsLimeOverItsWall) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(12, 25, 25, half_armour)}, .inside = {men(5, 25, 48)}});
    EXPECT_EQ(game.defend("build G1 catapult").turns(5).state("G1"), "5/5; crews E1");
    EXPECT_EQ(game.rolls("G1", "3").turns(1).state("B1"), "9/12; unformed");
}

TEST(MarnonMissiles, MA38_WallsHideTheCourtyardEvenFromACatapult) {
    auto game = ScriptedSiege::begun({.outside = {men(4, 25, 20), men(4, 25, 35, archers)},
                                      .inside = {men(4, 25, 44)},
                                      .train = {"buy catapult 1", "crew B1 E1"}});
    EXPECT_EQ(game.refused_by("shoot B1 G1"), "MA-38");
    EXPECT_EQ(game.refused_by("shoot B2 G1"), "MA-38");
}

TEST(MarnonMissiles, MA38_MenOnTheWallsShootAlongThemOverAGateButNotThroughATower) {
    const auto shot_past = [](const std::string& works) {
        auto game = ScriptedSiege::begun({.outside = {men(4, 25, 40)},
                                          .inside = {men_on(4, "bare", archers)},
                                          .train = {"buy ladder 1", "take B1 ladder"},
                                          .works = works});
        return game.order("storm B1 front").turns(1).hand_over().refused_by("shoot G1 B1");
    };
    EXPECT_EQ(shot_past(""), "accepted");
    EXPECT_EQ(shot_past("{ name = 'House', part = 'gatehouse', at = [31, 41], facing = 'south', "
                        "thickness = 2 }"),
              "MA-38");
}

TEST(MarnonMissiles, MA25_NobodyShootsByNight) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(4, 25, 30, archers)}, .inside = {men_on(1, "front", archers)}});
    const std::string by_day = game.turns(8).dice_of("G1");
    EXPECT_EQ(std::ranges::count(by_day, '+'), 8);
    EXPECT_EQ(game.dawn().dice_of("G1"), by_day);
}

TEST(MarnonMissiles, MA37_IdleArchersPickTheEasiestMarkUntilTheyAreGivenOne) {
    auto game =
        ScriptedSiege::begun({.outside = {men(4, 25, 35, full_armour), men(4, 25, 28, archers)},
                              .inside = {men_on(4, "front", archers)}});
    EXPECT_EQ(game.turns(1).defend("shoot G1 B1").turns(2).dice_of("G1"),
              "4 for 4+, 4 for 6+, 4 for 6+");
}

TEST(MarnonMissiles, MA37_ArchersWhoMarchDoNotShootInThatTurn) {
    auto game =
        ScriptedSiege::begun({.outside = {men(4, 36, 30, archers)}, .inside = {men_on(4, "bare")}});
    EXPECT_EQ(game.order("move B1 36 32").turns(1).dice_of("B1"), "");
    EXPECT_EQ(game.turns(1).dice_of("B1"), "4 for 4+");
}

}  // namespace
}  // namespace astragal::marnon
