#include "rules/classical_hack/screen/race.hpp"

#include <gmock/gmock.h>

#include "rules/classical_hack/actions/turn.hpp"
#include "rules/classical_hack/siege.hpp"

namespace astragal::classical_hack {
namespace {

using testing::HasSubstr;

// The road is 30" long, and the king starts 1.2" along it.

constexpr const char* at_once = "signal = 'start'";

std::string problems_in(const std::string& toml) {
    try {
        battle_of(toml);
    } catch (const InputError& error) {
        return error.what();
    }
    return "none";
}

std::string with_changed(std::string text, const std::string& old, const std::string& fresh) {
    return text.replace(text.find(old), old.size(), fresh);
}

TEST(SiegeRace, CH35_CH36_TheKingAddsADieToHisMoveAndWinsAtTheTemple) {
    Siege game = Siege::begun({.macedon = {}, .race_keys = at_once});
    EXPECT_EQ(game.rolls("T1", "0").until(Phase::movement, tyre).state("king"),
              "12.8\" to go; the king");
    EXPECT_EQ(game.refused_by("move king 8 40"), "CH-35");
    EXPECT_EQ(game.end_turn().rolls("T1", "6").end_turn().clock().winner, std::nullopt);
    EXPECT_EQ(game.end_turn().clock().winner, tyre);
}

TEST(SiegeRace, CH36_BothTheKingAndTheEnvoysMustArrive) {
    Siege game =
        Siege::begun({.macedon = {}, .tyre = {"troop = 'fugitives'"}, .race_keys = at_once});
    game.rolls("T1", "0").end_turn().rolls("T1", "0").end_turn();
    EXPECT_EQ(game.state("king"), "0\" to go; the king, safe");
    EXPECT_EQ(game.clock().winner, std::nullopt);
    EXPECT_EQ(game.rolls("T2", "0").end_turn().clock().winner, tyre);
}

TEST(SiegeRace, CH36_CH45_MacedonNeedsTwoBreachesInTheCompoundAndTheRouteCut) {
    const auto winner_after = [](const char* second_wall, double x) {
        Siege game = Siege::begun(
            {{afloat("barge", 10, 0), on("ram", "M1"), at("ram", 42, 38), at("pikemen", x, 32)}});
        return game.batters("M2", "sea", "0").batters("M3", second_wall, "0").clock().winner;
    };
    EXPECT_EQ(winner_after("land", 5), Side::first);
    EXPECT_EQ(winner_after("gate", 5), std::nullopt);
    EXPECT_EQ(winner_after("land", 7), std::nullopt);
}

/// How the turn ends with two breaches, pikemen at 5, 40 and the fugitives as `arrange` has them.
/// The pikemen stand from 18" to 20.4" along the road.
template <class Arrange>
std::string verdict_when(Arrange arrange, int turn = 1, int breaches = 2) {
    const Siege game = Siege::begun(
        {{at("pikemen", 5, 40, "facing = 'north'")}, {"name = 'Envoys', troop = 'fugitives'"}});
    State state = game.battle().state();
    state.clock.turn = turn;
    state.clock.phase = Phase::recovery;
    state.roster.units[game.id("sea")].status = Status::destroyed;
    if (breaches > 1) state.roster.units[game.id("land")].status = Status::destroyed;
    arrange(state.roster.units[game.id("king")], state.roster.units[game.id("envoys")]);
    Battle battle = game.battle().in_state(state);
    test::ScriptedDice dice(is_high);
    Log log;
    next_phase(battle.scene(dice, log), foothold_in(battle));
    if (!battle.progress().over) return "goes on";
    return battle.clock().winner ? battle.setup().sides[*battle.clock().winner] : "draw";
}

constexpr int last_turn = 12;

TEST(SiegeRace, CH36_ItIsTheKingWhoMustBeCutOffOrTaken) {
    EXPECT_EQ(verdict_when([](Unit&, Unit& envoys) { envoys.progress = 25_in; }), "Macedon");
    EXPECT_EQ(verdict_when([](Unit& king, Unit&) { king.status = Status::captured; }), "Macedon");
    EXPECT_EQ(verdict_when([](Unit& king, Unit&) { king.progress = 25_in; }), "goes on");
    const auto envoys_taken = [](Unit& king, Unit& envoys) {
        king.progress = 25_in;
        envoys.status = Status::captured;
    };
    EXPECT_EQ(verdict_when(envoys_taken), "goes on");
    EXPECT_EQ(verdict_when(envoys_taken, last_turn), "draw");
}

TEST(SiegeRace, CH36_ItIsADrawIfTheKingIsSafeAndTheEnvoysNeverArrive) {
    const auto king_safe = [](Unit& king, Unit&) { king.status = Status::safe; };
    EXPECT_EQ(verdict_when(king_safe), "goes on");
    EXPECT_EQ(verdict_when(king_safe, last_turn), "draw");
    EXPECT_EQ(verdict_when([](Unit& king, Unit& envoys) {
                  king.status = Status::safe;
                  envoys.status = Status::captured;
              }),
              "draw");
}

TEST(SiegeRace, CH36_ItIsADrawIfTheKingIsTakenAndTheCompoundHolds) {
    const auto king_taken = [](Unit& king, Unit&) { king.status = Status::captured; };
    EXPECT_EQ(verdict_when(king_taken, 1, 1), "goes on");
    EXPECT_EQ(verdict_when(king_taken, last_turn, 1), "draw");
    EXPECT_EQ(verdict_when([](Unit&, Unit&) {}, last_turn, 1), "Tyre");
}

TEST(SiegeRace, CH37_TheKingWaitsForHisSignal) {
    const auto sets_out = [](const char* race_keys, bool is_landing) {
        Siege game = Siege::begun(
            {.macedon = {at("ram", 42, 30), afloat("barge", 25, 2), on("pikemen", "M2")},
             .race_keys = race_keys});
        EXPECT_FALSE(game.end_turn().battle().roster().is_alarmed);
        if (is_landing) game.order("charge M2 quay");
        return game.batters("M1", "land", is_landing ? "1" : "0").battle().roster().is_alarmed;
    };
    EXPECT_TRUE(sets_out("", false));
    EXPECT_TRUE(sets_out("", true));
    EXPECT_FALSE(sets_out("signal = 'breach'", true));
    EXPECT_FALSE(sets_out("signal = 'landing'", false));
}

TEST(SiegeRace, CH37_TheCityWinsIfItLastsOut) {
    Siege game = Siege::begun({{}});
    while (game.clock().phase != Phase::over) game.end_turn();
    EXPECT_EQ(game.clock().turn, 12);
    EXPECT_EQ(game.clock().winner, tyre);
}

TEST(SiegeRace, CH45_FugitivesStopShortOfAnEnemyAndAreTakenByACharge) {
    Siege game =
        Siege::begun({.macedon = {at("pikemen", 5, 48, "facing = 'north'")}, .race_keys = at_once});
    EXPECT_NEAR(game.rolls("T1", "0").end_turn().gap("king", "M1"), 1, 0.02);
    EXPECT_THAT(game.order("charge M1 king").end_turn().state("king"), HasSubstr("captured"));
}

TEST(SiegeScenario, NamesAUnitInAWallOrInTheWrongElement) {
    EXPECT_THAT(problems_in(Lineup{{at("pikemen", 41, 30)}}.toml()),
                testing::AllOf(HasSubstr("M1 (Pikemen)"), HasSubstr("W6 (Land)")));
    EXPECT_THAT(problems_in(Lineup{{at("pikemen", 70, 10)}}.toml()),
                HasSubstr("would be in the water"));
    EXPECT_THAT(problems_in(Lineup{{at("barge", 70, 40)}}.toml()), HasSubstr("would be aground"));
    EXPECT_THAT(
        problems_in(
            Lineup{{afloat("warship", 60, 2), on("pikemen", "M1"), on("archers", "M1")}}.toml()),
        HasSubstr("more figures than it holds"));
    EXPECT_THAT(problems_in(Lineup{{}, {on("battery", "land")}}.toml()),
                HasSubstr("must stand on a tower"));
}

TEST(SiegeScenario, NamesAnObjectiveThatCannotBeReached) {
    const std::string sound = Lineup{{}}.toml();
    EXPECT_EQ(problems_in(sound), "none");
    EXPECT_THAT(
        problems_in(Lineup{.macedon = {}, .terrain = area("building", 2, 40, 9, 42)}.toml()),
        HasSubstr("cannot reach the end of their road"));
    EXPECT_THAT(problems_in(with_changed(sound, "'ballista'", "'shed'")),
                HasSubstr("can bring a ram or ballista against only 0"));
    EXPECT_THAT(problems_in(Lineup{.macedon = {}, .terrain = area("water", 50, 10, 52, 60)}.toml()),
                HasSubstr("no troops of Macedon can reach"));
}

TEST(SiegeScenario, NamesACityACompoundOrADitchThatMakesVictoryImpossible) {
    EXPECT_THAT(problems_in(with_changed(Lineup{{}}.toml(), "city = [[0, 20]", "city = [[0, 50]")),
                HasSubstr("the outline of the city"));
    EXPECT_THAT(problems_in(Lineup{.macedon = {},
                                   .macedon_keys = "works = [{ name = 'Camp', kind = 'wall', from "
                                                   "= [80, 30], to = [80, 40], compound = true }]"}
                                .toml()),
                HasSubstr("the compound belongs to"));
    const auto with_fascines = [](const char* keys) {
        return problems_in(Lineup{
            .macedon = {at("spearmen", 70, 40, keys)},
            .tyre_works = "{ name = 'Ditch', kind = 'ditch', from = [50, 60], to = [50, 20] },"}
                               .toml());
    };
    EXPECT_THAT(with_fascines("fascines = 1"), HasSubstr("no troops of Macedon can reach"));
    EXPECT_EQ(with_fascines("fascines = 2"), "none");
}

TEST(SiegeRace, CH39_TheLogSaysWhoHoldsUpTheKing) {
    // A 10 would take him 17.2" along the road, and the spearmen stand from 16" on.
    Siege game = Siege::begun(
        {.macedon = {}, .tyre = {at("spearmen", 5, 42, "facing = 'north'")}, .race_keys = at_once});
    EXPECT_THAT(game.rolls("T1", "0").until(Phase::movement, tyre).told(),
                HasSubstr("stops short: it would overlap T2"));
}

TEST(SiegeRace, CH37_BesiegersWhoManAWallOfTheCityHaveLandedOnIt) {
    Siege game =
        Siege::begun({.macedon = {at("spearmen", 34, 31)}, .race_keys = "signal = 'landing'"});
    EXPECT_FALSE(game.until(Phase::movement).battle().roster().is_alarmed);
    EXPECT_TRUE(game.order("man M1 land").battle().roster().is_alarmed);
}

}  // namespace
}  // namespace astragal::classical_hack
