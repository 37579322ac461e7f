#include <gmock/gmock.h>

#include "rules/classical_hack/screen/orders.hpp"
#include "rules/classical_hack/siege.hpp"

namespace astragal::classical_hack {
namespace {

using testing::HasSubstr;

/// Straight ahead, from open country.
std::string move_by(const std::string& unit, double inches) {
    return Siege::begun({{unit}})
        .until(Phase::movement)
        .refused_by(fmt::format("move M1 {} 40", 70 - inches));
}

TEST(SiegeMovement, CH1_EachOrderHasItsPhaseAndChargesMoveAfterTheShooting) {
    Siege game = Siege::begun(face_off("pikemen", 5, "archers"));
    EXPECT_EQ(game.refused_by("move M1 69 40"), "CH-1");
    EXPECT_EQ(game.order("charge M1 T2").until(Phase::shooting, tyre).where("M1"),
              "70.0, 40.0 facing 270");
    EXPECT_EQ(game.order("shoot T2 M1").until(Phase::movement).where("M1"),
              "65.0, 40.0 facing 270");
    EXPECT_EQ(game.dice_of("M1", "casualties"), "");
    EXPECT_EQ(game.end_turn().dice_of("M1", "casualties"), "1 added");
}

TEST(SiegeMovement, CH2_TheWinnerOfTheInitiativeChooses) {
    Siege game = Siege::begun({{}});
    game.rolls("Macedon", "4").rolls("Tyre", "4").rolls("Macedon", "2").rolls("Tyre", "0");
    while (game.clock().step != Step::initiative) game.order("done");
    EXPECT_EQ(game.clock().acting, tyre);
    EXPECT_EQ(game.refused_by("done"), "CH-2");
    EXPECT_EQ(game.order("wait").clock().acting, Side::first);
}

TEST(SiegeMovement, CH3_EachOrderHasItsMove) {
    for (const auto& [troop, move] :
         {std::pair("pikemen", 6.0), {"peltasts", 8.0}, {"archers", 8.0}, {"cavalry", 12.0}}) {
        EXPECT_EQ(move_by(at(troop, 70, 40), move), "accepted") << troop;
        EXPECT_EQ(move_by(at(troop, 70, 40), move + 0.1), "CH-3") << troop;
    }
    Siege fleet = Siege::begun({{at("warship", 70, 10), at("barge", 70, 4)}});
    EXPECT_EQ(fleet.until(Phase::movement).refused_by("move M1 57.9 10"), "CH-3");
    EXPECT_EQ(fleet.refused_by("move M2 61.9 4"), "CH-3");
    EXPECT_EQ(fleet.order("move M1 58 10").order("move M2 62 4").refused_by("move M2 61 4"),
              "CH-3");
}

TEST(SiegeMovement, CH3_CH42_AChargeAddsADieAndMayFallShort) {
    EXPECT_EQ(Siege::begun(face_off("pikemen", 12.1, "spearmen")).refused_by("charge M1 T2"),
              "CH-3");
    Siege game = Siege::begun(face_off("pikemen", 10, "spearmen"));
    EXPECT_EQ(game.order("charge M1 T2").rolls("M1", "3").end_turn().where("M1"),
              "61.0, 40.0 facing 270");
    EXPECT_EQ(game.melees(), "");
    game = Siege::begun(face_off("pikemen", 10, "spearmen"));
    EXPECT_EQ(game.order("charge M1 T2").rolls("M1", "4").until(Phase::movement).melees(),
              "M1 on the front of T2");
}

TEST(SiegeMovement, CH23_ACrewPushesADieOfInches) {
    Siege game = Siege::begun({{at("ram", 60, 30)}});
    EXPECT_EQ(game.until(Phase::movement).rolls("M1", "4").order("approach M1 land").where("M1"),
              "56.0, 30.0 facing 270");
}

TEST(SiegeMovement, CH23_ATowerOnARampIsLikelierToFallAtEachMove) {
    Siege game = Siege::begun({.macedon = {at("tower", 70, 10), on("peltasts", "M1")},
                               .macedon_keys = "works = [{ name = 'Mole', kind = 'ramp', from = "
                                               "[80, 10], to = [50, 10], built = 30 }]"});
    game.until(Phase::movement).rolls("M1", "2").rolls("M1", "9").order("move M1 68 10").end_turn();
    EXPECT_EQ(game.state("M1"), "5/5 crew; next falls on 9+");
    game.until(Phase::movement).rolls("M1", "2").rolls("M1", "9").order("move M1 66 10");
    EXPECT_EQ(game.state("M1"), "5/5 crew; destroyed");
    EXPECT_EQ(game.state("M2"), "8/8; destroyed");
}

TEST(SiegeMovement, CH23_ATowerThatStandsForATurnStartsItsCountAgain) {
    Siege game = Siege::begun({.macedon = {at("tower", 70, 10)},
                               .macedon_keys = "works = [{ name = 'Mole', kind = 'ramp', from = "
                                               "[80, 10], to = [50, 10], built = 30 }]"});
    game.until(Phase::movement).order("move M1 69 10").end_turn().end_turn();
    EXPECT_EQ(game.until(Phase::movement).order("move M1 68 10").dice_of("M1", "topples"),
              "1 for 10+, 1 for 10+");
}

TEST(SiegeMovement, CH23_ATowerSwaysOnARampThatItOnlyCrosses) {
    Siege game =
        Siege::begun({.macedon = {at("tower", 70, 40)},
                      .macedon_keys = "works = [{ name = 'Bank', kind = 'ramp', from = [68.5, "
                                      "30], to = [68.5, 50], built = 20, thickness = 2 }]"});
    game.until(Phase::movement).rolls("M1", "6").order("move M1 64 40");
    EXPECT_EQ(game.dice_of("M1", "topples"), "1 for 10+");
}

TEST(SiegeMovement, CH24_ARampGrowsUntilItIsFinishedAndBearsTroops) {
    Siege game = Siege::begun({.macedon = {at("spearmen", 60, 17, "facing = 'south'")},
                               .macedon_keys = "works = [{ name = 'Mole', kind = 'ramp', from = "
                                               "[60, 20], to = [60, 10], built = 3 }]"});
    game.rolls("W1", "4").until(Phase::movement);
    EXPECT_EQ(game.state("mole"), "7\" of 10\" built");
    EXPECT_THAT(game.refusal("move M1 60 12.5"), HasSubstr("in the water"));
    game.order("move M1 60 13").end_turn().rolls("W1", "6").end_turn().end_turn();
    EXPECT_EQ(game.state("mole"), "10\" of 10\" built");
    EXPECT_EQ(game.dice_of("W1"), "1 added, 1 added");
}

TEST(SiegeMovement, CH25_LaddersAndFascinesHalveAMove) {
    for (const char* load : {"ladders = true", "fascines = 2"}) {
        EXPECT_EQ(move_by(at("pikemen", 70, 40, load), 3), "accepted") << load;
        EXPECT_EQ(move_by(at("pikemen", 70, 40, load), 3.1), "CH-25") << load;
    }
}

TEST(SiegeMovement, CH27_FascinesFillADitchAnInchEach) {
    Siege game = Siege::begun({.macedon = {at("spearmen", 53, 30, "fascines = 2"),
                                           at("peltasts", 53, 35, "fascines = 5")},
                               .tyre_works = "{ name = 'Ditch', kind = 'ditch', from = [51.5, 60], "
                                             "to = [51.5, 20], thickness = 3 },"});
    game.until(Phase::movement).order("fill M1 ditch");
    EXPECT_EQ(game.state("ditch"), "2\" of 3\" filled");
    game.end_turn().until(Phase::movement);
    EXPECT_EQ(game.refused_by("move M1 47.2 30"), "CH-39");
    EXPECT_EQ(game.order("fill M2 ditch").state("M2"), "8/8; 4 fascines");
    EXPECT_EQ(game.refusal("move M1 47.2 30"), "accepted");
}

TEST(SiegeMovement, CH27_ABarricadeTakesAFascineForEachInchOfFront) {
    // Each is 3.2" wide.
    Siege game = Siege::begun(
        {{at("spearmen", 70, 30, "fascines = 3"), at("spearmen", 70, 40, "fascines = 5")}});
    EXPECT_EQ(game.until(Phase::movement).refused_by("barricade M1"), "CH-27");
    EXPECT_EQ(game.order("barricade M2").state("M2"), "12/12; 1 fascine, barricade");
}

TEST(SiegeMovement, CH39_FootKeepToTheLandAndVesselsToTheWater) {
    Siege game = Siege::begun({{at("spearmen", 70, 23), afloat("warship", 60, 2)}});
    EXPECT_THAT(game.until(Phase::movement).refusal("move M1 70 19"),
                HasSubstr("would be in the water"));
    EXPECT_THAT(game.refusal("move M2 60 27"), HasSubstr("would be aground"));
}

TEST(SiegeMovement, CH39_AWayRoundABuildingIsMeasuredAsItGoes) {
    const auto past = [](double half_length) {
        return Siege::begun(
                   {.macedon = {at("cavalry", 70, 40)},
                    .terrain = area("building", 67, 40 - half_length, 68, 40 + half_length)})
            .until(Phase::movement)
            .refused_by("move M1 62 40");
    };
    // From the middle at 71.6 to 63.6, half an inch clear of the corners: 3.1 and 2.9 along, and 2
    // across.
    EXPECT_EQ(past(3.4), "accepted");  // 4.98 + 2 + 4.86
    EXPECT_EQ(past(3.7), "CH-39");     // 5.22 + 2 + 5.10
}

TEST(SiegeMovement, CH39_TroopsWhoApproachAlongALongObstacleStepAsideToStand) {
    Siege game = Siege::begun({.macedon = {at("spearmen", 88, 40)},
                               .tyre = {at("spearmen", 50, 40)},
                               .terrain = area("impassable", 55, 30, 85, 43)});
    // It is about 42" round the north side, at no less than 4.5" a turn.
    for (int turn = 0; turn < 10 && game.gap("M1", "T2") > 0.1; ++turn)
        game.until(Phase::movement).order("approach M1 T2").end_turn();
    EXPECT_LT(game.gap("M1", "T2"), 0.1);
}

TEST(SiegeMovement, CH40_AGateOpensForItsOwnSideAndABreachForAll) {
    Siege game = Siege::begun({{at("ram", 42, 30), at("peltasts", 43, 35), at("peltasts", 43, 43)},
                               {at("peltasts", 39, 39.7)}});
    game.until(Phase::movement);
    EXPECT_EQ(game.refused_by("move M2 37 35"), "CH-39");
    EXPECT_EQ(game.refused_by("move M3 37 43.2"), "CH-39");
    EXPECT_EQ(game.until(Phase::movement, tyre).refusal("move T2 45 39.7"), "accepted");
    EXPECT_EQ(game.batters("M1", "land", "0").until(Phase::movement).refusal("move M2 37 35"),
              "accepted");
}

TEST(SiegeMovement, CH40_AWallHoldsOneBodyOfFootWhoClimbFromInside) {
    Siege game =
        Siege::begun({{at("spearmen", 43, 30)},
                      {at("archers", 36, 30), at("spearmen", 36, 35), at("cavalry", 38, 50)}});
    EXPECT_EQ(game.until(Phase::movement).refused_by("man M1 land"), "CH-40");
    EXPECT_EQ(game.until(Phase::movement, tyre).order("man T2 land").state("T2"), "8/8; on W6");
    EXPECT_THAT(game.refusal("man T3 land"), HasSubstr("is there already"));
    EXPECT_THAT(game.refusal("man T4 north"), HasSubstr("only foot"));
}

TEST(SiegeMovement, CH41_AVesselTakesNoMoreThanItHolds) {
    Siege game = Siege::begun({{afloat("warship", 60, 0), at("peltasts", 58, 22),
                                at("peltasts", 60.5, 22), at("peltasts", 80, 22, "figures = 4")}});
    EXPECT_EQ(game.until(Phase::movement).order("board M2 M1").state("M2"), "8/8; on M1");
    EXPECT_THAT(game.refusal("board M3 M1"), HasSubstr("more figures than it holds"));
    EXPECT_THAT(game.refusal("board M4 M1"), HasSubstr("not beside"));
}

TEST(SiegeMovement, CH46_ASideRearrangesOnlyWithinItsZone) {
    Siege game({.macedon = {at("spearmen", 70, 40)},
                .tyre = {at("archers", 20, 40)},
                .macedon_keys = "zone = [[60, 20], [100, 20], [100, 60], [60, 60]]"});
    EXPECT_EQ(game.refused_by("deploy M1 59 40"), "CH-46");
    EXPECT_EQ(game.refused_by("man M1 land"), "CH-46");
    EXPECT_EQ(game.order("deploy M1 60 30").where("M1"), "60.0, 30.0 facing 270");
    EXPECT_EQ(game.order("done").order("man T2 gate").state("T2"), "8/8; on W7");
}

TEST(SiegeMovement, CH40_ACornerTowerHasStepsClearOfItsWalls) {
    Siege game = Siege::begun({{}, {on("archers", "tower")}});
    game.until(Phase::movement, tyre).order("move T2 34 28").end_turn();
    EXPECT_EQ(game.until(Phase::movement, tyre).order("man T2 tower").state("T2"), "8/8; on W5");
}

TEST(SiegeMovement, CH27_LayingFascinesTakesAMove) {
    Siege game = Siege::begun({{at("spearmen", 70, 40, "fascines = 5")}});
    EXPECT_THAT(game.until(Phase::movement).order("move M1 69 40").refusal("barricade M1"),
                HasSubstr("has moved"));
}

TEST(SiegeMovement, APieceThatIsHemmedInIsStillListedAsFree) {
    Siege game =
        Siege::begun({.macedon = {at("ram", 70, 10)},
                      .macedon_keys = "works = [{ name = 'Raft', kind = 'ramp', from = [74, 10], "
                                      "to = [69, 10], built = 5, thickness = 3 }]"});
    const Prompt prompt = prompt_for(game.until(Phase::movement).battle());
    EXPECT_EQ(std::ranges::count(prompt.options, game.id("M1"), &Option::unit), 1);
    // Its side rolls for a work.
    EXPECT_EQ(game.battle().setup().names.side_labelled("W1 (Raft)"), Side::first);
}

TEST(SiegeMovement, CH39_AnApproachThatStopsShortSaysWhatStopsIt) {
    Lineup lineup = face_off("pikemen", 20, "archers");
    lineup.macedon.push_back(at("pikemen", 64, 40));
    Siege game = Siege::begun(lineup);
    EXPECT_THAT(game.until(Phase::movement).order("approach M1 T2").told(),
                HasSubstr("stops short: it would overlap M2"));
}

TEST(SiegeMovement, CH3_AChargeIsForecastWithItsChanceOfArriving) {
    const Siege game = Siege::begun(face_off("pikemen", 9.5, "archers"));
    const auto rolls =
        rolls_after(game.battle(), Side::first, Charge{game.id("M1"), game.id("T2")});
    EXPECT_THAT(rolls.at(0).call.arguments, testing::Contains("needs=3.5"));
    EXPECT_EQ(rolls.at(0).outcome, "far-enough");
    EXPECT_THAT(rolls.at(1).title, testing::StartsWith("If it arrives"));
}

TEST(SiegeMovement, CH17_AChargeIsForecastWithTheDisorderThatItCauses) {
    const Siege game =
        Siege::begun({{at("peltasts", 45, 31, "ladders = true")}, {on("spearmen", "land")}});
    const auto rolls =
        rolls_after(game.battle(), Side::first, Charge{game.id("M1"), game.id("land")});
    ASSERT_EQ(rolls.size(), 5);
    EXPECT_THAT(rolls.front().call.arguments,
                testing::IsSupersetOf({"attacker.disordered=true", "attacker.ladder=true"}));
    EXPECT_EQ(rolls.back().call.procedure, "ladders");
}

}  // namespace
}  // namespace astragal::classical_hack
