#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

/// Eight miners, who dig 2" a turn, with the mouth of their tunnel at `x`, 30. The garrison has
/// tools for eight as well.
ScriptedSiege sappers_at(double x, std::vector<std::string> defenders = {}) {
    return ScriptedSiege::begun({.outside = {men(8, x, 31)},
                                 .inside = std::move(defenders),
                                 .train = {"buy mining-tools 8"},
                                 .stores = {"buy mining-tools 8"}});
}

/// At turn 3, in which the two tunnels will meet under 25, 36.
ScriptedSiege head_to_head() {
    auto game = sappers_at(25, {men(8, 25, 42)});
    game.order("dig B1 25 41").defend("dig G1 25 30").turns(2);
    return game;
}

std::string head_of(const ScriptedSiege& game, Side side = besiegers) {
    const Vec head = game.secrets(side).mines.back().head();
    return fmt::format("{:g}, {:g}", head.x, head.y);
}

TEST(MarnonMines, MA12_EachManWithToolsDigsAQuarterInchATurn) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 25, 31), men(8, 35, 31)}, .train = {"buy mining-tools 11"}});
    EXPECT_EQ(head_of(game.order("dig B1 25 41").turns(1)), "25, 32");
    EXPECT_EQ(head_of(game.order("dig B2 35 41").turns(1)), "35, 30.75");
}

TEST(MarnonMines, MA12_ArmouredMinersAndMinersWithoutToolsAreRefused) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(4, 15, 31, half_armour), men(4, 25, 31), men(4, 35, 31)},
         .train = {"buy mining-tools 4"}});
    EXPECT_THAT(game.refusal("dig B1 25 41"), testing::EndsWith("wears armour (MA-12)"));
    EXPECT_EQ(game.order("dig B2 25 41").refused_by("dig B3 35 41"), "MA-12");
    EXPECT_EQ(game.order("halt B2").refused_by("dig B3 35 41"), "accepted");
}

TEST(MarnonMines, MA15_ATunnelOffTheTableIsRefused) {
    auto game = sappers_at(25);
    EXPECT_EQ(game.refused_by("dig B1 25 60.5"), "MA-15");
    EXPECT_EQ(game.refused_by("dig B1 61 30"), "MA-15");
    EXPECT_EQ(game.refused_by("dig B1 60 30"), "accepted");
}

TEST(MarnonMines, MA25_DiggingGoesOnAtFullSpeedByNight) {
    EXPECT_EQ(head_of(sappers_at(25).turns(8).order("dig B1 25 41").turns(4)), "25, 38");
}

TEST(MarnonMines, MA13_MA42_AMineIsFiredAsItReachesTheWallAndDropsTwoInches) {
    auto game = sappers_at(25);
    EXPECT_EQ(game.order("dig B1 25 50").turns(4).open_spots("front"), "");
    EXPECT_EQ(game.turns(1).open_spots("front"), "3");
    EXPECT_THAT(game.told(garrison), HasSubstr("A mine is fired! 2\" of W1 (Front) comes down"));
    EXPECT_EQ(game.state("B1"), "8/8; out of sight");
}

TEST(MarnonMines, MA13_MA40_AWideMineIsSlowerAndKillsAllOverItsGapAtOnce) {
    auto game = sappers_at(24, {men_on(8, "front")});
    EXPECT_EQ(game.order("dig B1 24 41 2").turns(9).open_spots("front"), "");
    EXPECT_EQ(game.turns(1).open_spots("front"), "3 4");
    // They stood from x = 23 to 27, and the gap is from 22 to 26.
    EXPECT_EQ(game.state("G1"), "2/8; on W1");
    EXPECT_EQ(game.dice_of("G1"), "2 added");
}

TEST(MarnonMines, MA13_AGapWiderThanTheGateRunsOnIntoTheWalls) {
    auto game = sappers_at(31);
    game.order("dig B1 31 41 2").turns(10);
    EXPECT_EQ(game.open_spots("gate"), "1");
    // One spot more, on either side.
    EXPECT_THAT(game.open_spots("front") + '/' + game.open_spots("bare"),
                testing::AnyOf("1/", "/4"));
}

TEST(MarnonMines, MA40_AnEngineFallsWithAMinedTower) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 42, 37)},
                                      .inside = {men_on(1, "tower")},
                                      .train = {"buy mining-tools 8"},
                                      .stores = {"buy cannon 1", "crew G1 E1"}});
    EXPECT_EQ(game.order("dig B1 42 42 2").turns(4).state("E1"), "wrecked");
    EXPECT_EQ(game.state("G1"), "0/1; dead");
}

TEST(MarnonMines, MA42_ATunnelKeepsItsWidthAndIsTurnedOrTakenUpFromItsHead) {
    auto game = sappers_at(25);
    game.order("dig B1 25 41").turns(1).order("halt B1").turns(1);
    EXPECT_EQ(game.refused_by("dig B1 25 41 2"), "MA-42");
    EXPECT_EQ(head_of(game.order("dig B1 40 32").turns(1)), "27, 32");
    EXPECT_EQ(game.secrets(besiegers).mines.size(), 1U);
    EXPECT_EQ(game.where("B1"), "25.0, 31.0 facing 0");
}

TEST(MarnonMines, MA13_MA42_AMinePlottedJustShortOfAWallGoesOnUnderIt) {
    auto game = sappers_at(25);
    EXPECT_THAT(game.order("dig B1 25 39.8").told(), HasSubstr("5 turns, to spot 3 of W1 (Front)"));
    EXPECT_EQ(game.turns(5).open_spots("front"), "3");
}

TEST(MarnonMines, MA13_AMineThatReachesNoWallForecastsNoGapAndSaysWhenItIsDone) {
    auto game = sappers_at(25);
    EXPECT_THAT(game.odds("dig B1 25 38"),
                testing::ElementsAre(
                    "Turns to dig, but it reaches no wall: mine men=8 length=8 short=true"));
    EXPECT_THAT(game.order("dig B1 25 38").turns(3).told(), Not(HasSubstr("dug to its end")));
    EXPECT_THAT(game.turns(1).told(besiegers), HasSubstr("dug to its end, and is under no wall"));
    EXPECT_THAT(game.told(garrison), Not(HasSubstr("tunnel")));
}

TEST(MarnonHiddenRoster, MA14_NoMissileReachesMiners) {
    auto game = sappers_at(25, {men_on(4, "front", archers)});
    EXPECT_EQ(game.order("dig B1 25 41").hand_over().refused_by("shoot G1 B1"), "MA-14");
    EXPECT_EQ(game.turns(5).open_spots("front"), "3");
    EXPECT_EQ(game.dice_of("G1", "kills"), "");
}

TEST(MarnonHiddenRoster, MA14_NorDoesBurningOil) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 25, 39)},
                                      .inside = {men(2, 25, 42)},
                                      .train = {"buy mining-tools 8"},
                                      .stores = {"buy cask 1", "crew G1 E1"}});
    game.order("dig B1 5 38").defend("burn G1 25 38").turns(1);
    EXPECT_EQ(game.citing(6), 1);
    EXPECT_EQ(game.unit("B1").figures, 8);
}

TEST(MarnonHiddenRoster, MA15_TheGarrisonsArchersCannotTellMinersFromIdlers) {
    const auto known_with = [](const std::vector<std::string>& train, const std::string& order) {
        auto game = ScriptedSiege::begun(
            {.outside = {men(8, 25, 31)}, .inside = {men_on(4, "front", archers)}, .train = train});
        if (!order.empty()) game.order(order);
        const std::string refusal = game.turns(3).hand_over().refusal("shoot G1 B1");
        return fmt::format("{} {} {}", game.told(garrison), refusal,
                           hash_known_to(game.battle().state(), garrison));
    };
    EXPECT_EQ(known_with({"buy mining-tools 8"}, "dig B1 25 41"), known_with({}, ""));
}

TEST(MarnonHiddenRoster, MA42_MenWhoMarchOrBuildAreInSight) {
    for (const char* order : {"move B1 25 33", "build B1 catapult"}) {
        auto game = sappers_at(25, {men_on(4, "front", archers)});
        EXPECT_EQ(game.order(order).turns(1).dice_of("G1"), "4 for 4+") << order;
    }
}

TEST(MarnonHiddenRoster, MA42_MenWhoStandByARamAreInSight) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 25, 31)},
                                      .inside = {men_on(4, "front", archers)},
                                      .train = {"buy ram 1", "crew B1 E1"}});
    EXPECT_EQ(game.turns(1).dice_of("G1"), "4 for 4+");
}

TEST(MarnonHiddenRoster, MA15_MA42_ArchersHideBeforeTheyDigAndThenNeitherShootNorAreShot) {
    auto game = ScriptedSiege::begun({.outside = {men(8, 25, 31, archers)},
                                      .inside = {men_on(4, "front", archers)},
                                      .train = {"buy mining-tools 8"}});
    EXPECT_EQ(game.refused_by("dig B1 25 41"), "MA-15");
    EXPECT_EQ(head_of(game.order("hide B1").order("dig B1 25 41").turns(2)), "25, 34");
    EXPECT_EQ(game.dice_of("B1") + game.dice_of("G1"), "");
    EXPECT_EQ(game.order("halt B1").turns(1).dice_of("G1"), "4 for 4+");
}

TEST(MarnonMines, MA15_AMineNotYetFoundChangesNothingThatTheGarrisonKnows) {
    const auto known_with = [](const std::string& order) {
        auto game = sappers_at(25, {men_on(4, "front"), men(8, 36, 42)});
        if (!order.empty()) game.order(order);
        // The listener's sixes come while the head is still out of earshot.
        game.rolls("G1", "6").rolls("G1", "6").order("wait");
        game.order("listen G1").order("dig G2 36 30").order("wait");
        return fmt::format("{} turn {}, {} {}", game.told(garrison), game.clock().turn,
                           game.dice_of("G1"), hash_known_to(game.battle().state(), garrison));
    };
    const std::string with_no_mine = known_with("");
    EXPECT_THAT(with_no_mine, HasSubstr("turn 13,"));
    EXPECT_EQ(known_with("dig B1 25 39"), with_no_mine);
    EXPECT_EQ(known_with("dig B1 25 41 3"), with_no_mine);
}

TEST(MarnonListening, MA16_MA42_ASixFindsAHeadWithinSixInchesAndOnlyItsSideLearnsWhere) {
    auto game = sappers_at(25, {men_on(4, "front")});
    // The head is 10", 8", 6" and then 4" away.
    game.rolls("G1", "6").rolls("G1", "6").order("dig B1 25 41").defend("listen G1").turns(2);
    EXPECT_TRUE(game.secrets(garrison).noises.empty());
    game.rolls("G1", "6").rolls("G1", "5").turns(2);
    EXPECT_EQ(game.secrets(garrison).noises, (std::vector<Noise>{{{25_in, 34_in}, 3}}));
    EXPECT_THAT(game.told(garrison), HasSubstr("It comes from under"));
    EXPECT_THAT(game.told(besiegers), HasSubstr("G1 (Men) hears digging!"));
    EXPECT_THAT(game.told(besiegers), Not(HasSubstr("It comes from under")));
}

TEST(MarnonListening, MA16_HearingNothingIsOneLineWhateverTheDie) {
    for (const char* die : {"1", "6"}) {
        auto game = sappers_at(25, {men_on(4, "front")});
        const std::string before = game.defend("listen G1").told();
        EXPECT_EQ(game.rolls("G1", die).turns(1).told(),
                  before + "G1 (Men) hears nothing.\nTurn 2: day 1\n");
    }
}

TEST(MarnonListening, MA16_MA37_AHeadRousesBothSidesOnlyWhenItIsFirstHeardThere) {
    auto game = sappers_at(25, {men_on(4, "front")});
    game.order("dig B1 25 36").turns(3).rolls("G1", "6").rolls("G1", "6");
    EXPECT_EQ(game.order("wait").order("listen G1").order("wait").clock().turn, 5);
    EXPECT_EQ(game.order("wait").order("wait").clock().turn, 13);
}

TEST(MarnonCountermines, MA14_MA16_OneThatKillsMoreEndsTheMine) {
    auto game = head_to_head();
    EXPECT_EQ(game.citing(16), 0);
    game.rolls("G1", "4 3").rolls("B1", "3 3").turns(1);
    EXPECT_EQ(game.siege().open().break_ins, (std::vector<Point>{{25_in, 36_in}}));
    EXPECT_THAT(game.told(garrison), HasSubstr("The tunnel of Besiegers is lost."));
    EXPECT_EQ(game.state("B1"), "7/8; out of sight");
    EXPECT_EQ(game.turns(9).open_spots("front"), "");
}

TEST(MarnonCountermines, MA16_OneThatIsBeatenIsLostAndTheMineGoesOn) {
    auto game = head_to_head();
    EXPECT_EQ(game.rolls("B1", "4 1").turns(1).state("G1"), "7/8; out of sight");
    EXPECT_EQ(game.turns(2).open_spots("front"), "3");
}

TEST(MarnonCountermines, MA16_AnEvenFightHoldsBothWhereTheyAre) {
    auto game = head_to_head();
    game.rolls("G1", "4 1").rolls("B1", "4 1").turns(2);
    EXPECT_EQ(game.dice_of("B1"), "2 for 4+, 2 for 4+");
    EXPECT_EQ(head_of(game), "25, 36");
    EXPECT_EQ(game.refused_by("halt B1"), "MA-16");
}

TEST(MarnonCountermines, MA16_TwoFightForEachInchOfTheNarrowerTunnel) {
    auto game = sappers_at(25, {men(8, 25, 42)});
    // They are 13" apart, and close by 1" and 2/3" a turn.
    game.order("dig B1 25 41 2").defend("dig G1 25 30 3").turns(8);
    EXPECT_EQ(game.dice_of("G1"), "4 for 4+");
    EXPECT_EQ(game.dice_of("B1"), "4 for 4+");
}

TEST(MarnonCountermines, MA16_OneThatPassesMoreThanAnInchAwayMeetsNothing) {
    auto game = sappers_at(25, {men(8, 26.5, 42)});
    game.order("dig B1 25 41").defend("dig G1 26.5 30").turns(5);
    EXPECT_EQ(game.citing(16), 0);
    EXPECT_EQ(game.open_spots("front"), "3");
}

TEST(MarnonCountermines, MA16_OneDugTowardANoiseBreaksInBehindAHeadThatHasMovedOn) {
    auto game = sappers_at(25, {men_on(4, "front"), men(8, 25, 42)});
    game.order("dig B1 25 36").turns(3).order("dig B1 55 36");
    game.rolls("G1", "6").defend("listen G1").turns(1);
    ASSERT_EQ(game.secrets(garrison).noises.at(0).at, (Point{25_in, 36_in}));
    game.rolls("G2", "6 6").defend("dig G2 25 36").turns(3);
    EXPECT_EQ(game.siege().open().break_ins, (std::vector<Point>{{25_in, 37_in}}));
    EXPECT_TRUE(game.secrets(besiegers).mines.at(0).is_ended);
}

TEST(MarnonCountermines, MA16_AGalleryThatWaitsBeforeTheWallStopsAMineOnlyIfItIsManned) {
    for (const bool is_manned : {true, false}) {
        auto game = sappers_at(25, {men(8, 25, 42)});
        game.defend("dig G1 25 37").turns(3);
        if (!is_manned) game.defend("halt G1");
        game.turns(1).order("dig B1 25 41").turns(5);
        EXPECT_EQ(game.open_spots("front"), is_manned ? "" : "3");
    }
}

TEST(MarnonSallies, MA14_MA42_AnAttackOnTheMinersStopsTheirWorkAndTheirRoutEndsIt) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 31, 35)}, .inside = {men(8, 31, 43)}, .train = {"buy mining-tools 8"}});
    game.order("dig B1 31 41").turns(1).defend("attack G1 B1").turns(3);
    EXPECT_EQ(head_of(game), "31, 36");
    game.rolls("G1", "4 4 4 1 1 1").rolls("B1", "1 1 1 1 1 1").rolls("B1", "1 1").turns(1);
    EXPECT_TRUE(game.secrets(besiegers).mines.at(0).is_ended);
    EXPECT_THAT(game.told(besiegers), HasSubstr("is the end of its mine"));
    EXPECT_THAT(game.told(garrison), Not(HasSubstr("its mine")));
}

TEST(MarnonSallies, MA16_MA38_MinersWhoStrikeAboveGroundDoNotStrikeBelow) {
    auto game = sappers_at(25, {men(8, 25, 42), men(2, 31, 43, horse)});
    game.order("dig B1 25 41").defend("dig G1 25 30").turns(3).defend("attack G2 B1").turns(1);
    EXPECT_EQ(game.dice_of("B1"), "2 for 4+, 6 for 4+");
    EXPECT_EQ(game.dice_of("G1"), "2 for 4+, 2 for 4+");
}

}  // namespace
}  // namespace astragal::marnon
