#include <gmock/gmock.h>

#include "rules/successors/screen/orders.hpp"
#include "rules/successors/setup/setup.hpp"
#include "rules/successors/skirmish.hpp"

namespace astragal::successors {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const Lineup quiet = face_off(gauls, 30, gauls);

TEST(Turn, SU1_SixPhasesRunInOrder) {
    Skirmish game = Skirmish::begun(quiet);
    std::vector<std::string> phases;
    for (const Event& event : game.end_turn().events()) {
        if (event.kind != Event::Kind::step) phases.push_back(event.text);
    }
    EXPECT_THAT(phases,
                ElementsAre("Turn 1", "charge phase", "manoeuvre phase", "shooting phase",
                            "melee phase", "rally phase", "march phase", "Turn 2", "charge phase"));
}

TEST(Turn, SU1_EachOrderBelongsToItsPhase) {
    Skirmish game = Skirmish::begun(face_off({"psiloi-bow", 4}, 8, gauls));
    for (const char* command : {"advance S1", "about S1", "shoot S1 N1", "deploy S1 9 9"}) {
        EXPECT_EQ(game.refused_by(command), "SU-1") << command;
    }
    game.until(Phase::manoeuvre);
    for (const char* command : {"charge S1 N1", "raid S1 N1", "hold S1", "shoot S1 N1"}) {
        EXPECT_EQ(game.refused_by(command), "SU-1") << command;
    }
    EXPECT_EQ(game.until(Phase::shooting).refused_by("advance S1"), "SU-1");
}

TEST(Turn, SU2_TheHigherRollActsFirstInEveryPhaseAndTiesAreRolledAgain) {
    Skirmish game(face_off({"psiloi-bow", 4}, 8, {"psiloi-bow", 4}));
    game.rolls("South", "3").rolls("North", "3").rolls("South", "4").rolls("North", "5").end_turn();
    for (const Phase phase : {Phase::charge, Phase::manoeuvre, Phase::shooting, Phase::march}) {
        for (const Side side : {Side::second, Side::first}) {
            EXPECT_EQ(std::pair(game.clock().phase, game.battle().deciding()),
                      std::pair(phase, side));
            game.order("done");
        }
    }
    EXPECT_EQ(std::pair(game.clock().turn, game.battle().deciding()), std::pair(2, Side::first));
}

/// Archers worth 12 a side, 10" apart, each with Gauls worth 3 a figure in the rear.
Skirmish duel(int south_gauls, int north_gauls, const char* south_dice, const char* north_dice) {
    Skirmish game =
        Skirmish::begun({.south = {{"psiloi-bow", 4}, {"gauls", south_gauls, 60, 9}},
                         .north = {{"psiloi-bow", 4, 30, 30}, {"gauls", north_gauls, 60, 60}},
                         .reserves = false});
    game.until(Phase::shooting).rolls("S1", south_dice).order("shoot S1 N1");
    game.until(Phase::shooting, Side::second).rolls("N1", north_dice).order("shoot N1 S1");
    return game;
}

std::string result_of(Skirmish game) {
    if (game.end_turn().clock().phase != Phase::over) return "goes on";
    return game.clock().winner ? game.battle().setup().sides[*game.clock().winner] : "drawn";
}

TEST(Victory, SU37_HalfOfAnArmysValueDeadOrRoutingBeatsIt) {
    EXPECT_EQ(result_of(duel(4, 4, "6666", "1111")), "South");
    EXPECT_EQ(result_of(duel(4, 5, "6666", "1111")), "goes on");
    EXPECT_EQ(result_of(duel(4, 4, "1111", "6661")), "goes on");
    EXPECT_EQ(result_of(duel(4, 4, "1111", "6111").rolls("S1", "1")), "North");
}

TEST(Victory, SU37_IfBothAreBeatenTheGreaterShareLoses) {
    EXPECT_EQ(result_of(duel(3, 4, "6666", "6666")), "North");
    EXPECT_EQ(result_of(duel(4, 3, "6666", "6666")), "South");
    EXPECT_EQ(result_of(duel(4, 4, "6666", "6666")), "drawn");
}

TEST(Victory, SU37_TheBattleIsDrawnAtTheTurnLimit) {
    Lineup lineup = quiet;
    lineup.turns = 2;
    Skirmish game = Skirmish::begun(lineup);
    EXPECT_EQ(result_of(game), "goes on");
    EXPECT_EQ(result_of(game.end_turn()), "drawn");
    EXPECT_EQ(game.end_turn().refusal("done"), "the battle is over");

    std::string toml = lineup.toml();
    toml.erase(toml.find("turns = 2"), 9);
    EXPECT_EQ(battle_of(toml).setup().turn_limit, 20);
}

TEST(Deployment, SU46_ASideRearrangesItsUnitsWithinItsZone) {
    Lineup lineup{.south = {gauls, {"gauls", 8, 40, 20}},
                  .north = {{"gauls", 8, 30, 50}},
                  .reserves = false,
                  .south_keys = "zone = [[10, 10], [50, 10], [50, 25], [10, 25]]"};
    Skirmish game(lineup);
    EXPECT_EQ(game.refused_by("deploy S1 30 25.1"), "SU-46");
    EXPECT_EQ(game.refused_by("deploy S1 11 20"), "SU-46");
    EXPECT_EQ(game.refused_by("deploy S1 39 20"), "SU-40");
    EXPECT_EQ(game.order("deploy S1 30 25").order("deploy S1 15 15 east").where("S1"),
              "15.0, 15.0 facing 90");
    EXPECT_EQ(game.order("done").clock().turn, 1);
    EXPECT_EQ(Skirmish(quiet).refused_by("deploy S1 30 21"), "SU-46");
}

TEST(Scenario, SU23_APhalanxFormsThreeDivisionsFourDeepOrTwoForHoplites) {
    Skirmish game =
        Skirmish::begun({{{"phalangites-2", 48, 30, 20, "name = 'Pikes', divisions = true"},
                          {"hoplites", 16, 60, 20}},
                         {{"gauls", 8, 30, 25}}});
    const Battle& battle = game.battle();
    for (const char* name : {"pikes-left", "pikes-centre", "pikes-right"}) {
        EXPECT_EQ(battle.fighter(game.id(name)).figures, 16);
        EXPECT_EQ(battle.fighter(game.id(name)).ranks(), 4);
    }
    EXPECT_LT(battle.stance(game.id("pikes-left")).at.x, 30_in);
    EXPECT_EQ(battle.fighter(game.id("hoplites")).ranks(), 2);

    game.order("charge pikes-centre N1").rolls("N1", "6666").end_turn();
    EXPECT_EQ(game.dice_of("S2"), "4 for 4+, 1 for 2+");
    EXPECT_EQ(game.dice_of("S1") + game.dice_of("S3"), "");
}

TEST(Scenario, SU35_EachFigureTakesItsFrontage) {
    const std::map<std::string, int> millimetres{{"phalangites-1", 15},
                                                 {"phalangites-2", 15},
                                                 {"hoplites", 15},
                                                 {"peltasts-1", 20},
                                                 {"peltasts-2", 20},
                                                 {"thracians", 20},
                                                 {"gauls", 20},
                                                 {"heavy-cavalry", 20},
                                                 {"psiloi-javelin", 30},
                                                 {"psiloi-bow", 30},
                                                 {"psiloi-sling", 30},
                                                 {"light-cavalry-lance", 30},
                                                 {"light-cavalry-bow", 30},
                                                 {"light-cavalry-javelin", 30},
                                                 {"elephants", 60},
                                                 {"scythed-chariots", 60}};
    for (const auto& [troop, each] : millimetres) {
        const Battle battle = battle_of(face_off({troop, 8}, 30, gauls).toml());
        EXPECT_NEAR(2 * battle.base(UnitId{}).half_width * 25.4,
                    each * battle.fighter(UnitId{}).front_rank(), 0.01)
            << troop;
    }
    const Battle engine = battle_of(face_off({"catapult", 4}, 30, gauls).toml());
    EXPECT_NEAR(2 * engine.base(UnitId{}).half_width * 25.4, 60, 0.01);
}

/// South's units are on lines 12, 13 and so on.
std::string problems_with(std::vector<Stand> south, const std::string& terrain = "") {
    try {
        battle_of(Lineup{std::move(south), {{"gauls", 8, 30, 60}}, terrain}.toml());
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Scenario, EachProblemNamesItsCauseAndLine) {
    const std::vector<std::pair<Stand, std::string>> faults{
        {{"gauls", 8, 31, 21}, "S2 (Gauls) would overlap S1 (Gauls)"},
        {{"gauls", 8, 1, 40}, "S2 (Gauls) would be off the table"},
        {{"gauls", 2'000'000'000, 60, 20}, "from 1 to 1000, not '2000000000'"},
        {{"gauls", 0, 60, 20}, "from 1 to 1000, not '0'"},
        {{"guals", 8, 60, 20}, "unknown troop type 'guals'; did you mean 'gauls'?"},
        {{"gauls", 8, 60, 20, "fcing = 90"}, "did you mean 'facing'?"},
        {{"ballista", 4, 60, 20}, "a crew of 3 (SU-16)"},
        {{"gauls", 8, 60, 20, "formation = 'limbered'"}, "cannot limber (SU-17)"},
        {{"phalangites-1", 16, 60, 20, "front = 8"}, "start 4 deep, which is a front of 4 (SU-23)"},
        {{"hoplites", 16, 60, 20, "divisions = true"}, "divide by 3"}};
    for (const auto& [unit, cause] : faults) {
        EXPECT_THAT(problems_with({gauls, unit}), HasSubstr("skirmish.toml, line 13: ")) << cause;
        EXPECT_THAT(problems_with({gauls, unit}), HasSubstr(cause));
    }
    EXPECT_THAT(problems_with({gauls}, area("impassable", 31, 0, 40, 19)),
                HasSubstr("line 15: S1 (Gauls) would stand on impassable ground"));
    EXPECT_THAT(problems_with({gauls}, area("rough", 0, 0, 40, 80)),
                AllOf(HasSubstr("line 6"), HasSubstr("off the 150\" by 72\" table")));
}

TEST(Scenario, AllOfItsProblemsAreListedAtOnce) {
    EXPECT_THAT(problems_with({{"gaul", 8}, {"gauls", 8, 1, 40}}),
                AllOf(HasSubstr("line 12: unknown troop type"), HasSubstr("off the table")));
}

TEST(Sheet, SU38_HasACardForEachPhaseAndEachKindOfTroops) {
    const Sheet sheet = sheet_of(Skirmish(quiet).battle().rules());
    ASSERT_EQ(sheet.decks.size(), 2U);
    std::vector<std::string> phases;
    for (const PrintedCard& card : sheet.decks[0].cards) phases.push_back(card.title);
    EXPECT_THAT(phases, ElementsAre("I. Charge", "II. Manoeuvre", "III. Shooting", "IV. Melee",
                                    "V. Rally", "VI. March"));
    std::vector<std::size_t> types;
    for (const PrintedCard& card : sheet.decks[1].cards) types.push_back(card.table.rows.size());
    // The last is the commanders' card.
    EXPECT_THAT(types, ElementsAre(3, 3, 3, 1, 4, 1, 1, 3, 0));
    EXPECT_THAT(sheet.decks[1].cards[3].table.rows[0], ElementsAre("Gauls", "4/3", "6\"", ""));
}

std::string respelled(const std::string& text) {
    static const Battle battle = battle_of(quiet.toml());
    const UnitNames& names = battle.setup().names;
    return CommandText<Order>::spell(CommandText<Order>::parse(text, names, Side::first), names);
}

TEST(Commands, EveryKindSurvivesBeingSpelledAndRead) {
    for (const char* text : {"deploy S1 3 4.5",
                             "deploy S1 3 4 270",
                             "charge S1 N1",
                             "raid S1 N1",
                             "raid S1 N1 2.25",
                             "hold S2",
                             "delay",
                             "delay 2.5",
                             "evade",
                             "evade S1",
                             "stand",
                             "advance all",
                             "advance S1,S2 3.0001",
                             "approach S1 N2",
                             "approach S1 N2 4",
                             "wheel S1 left 30",
                             "move S1 0 71.9999",
                             "move S1 1 2 359",
                             "form S1 line 6",
                             "form S1 limbered",
                             "about S1",
                             "shoot N1 S1",
                             "done",
                             "concede"}) {
        EXPECT_EQ(respelled(text), text);
    }
    EXPECT_EQ(respelled("  MOVE s1 012 4.50\" south-west "), "move S1 12 4.5 225");
    EXPECT_EQ(respelled("advance s2, s1"), "advance S2,S1");
}

TEST(Commands, ABadOneNamesItsCauseAndChangesNothing) {
    const std::map<std::string, std::string> causes{
        {"advnce S1", "did you mean 'advance'?"},  {"advance S9", "unknown unit 'S9'"},
        {"advance S1,S1", "named twice"},          {"advance S1,N1", "belongs to North"},
        {"advance S1 -1", "expected a length"},    {"advance S1 nan", "out of range"},
        {"advance S1 0", "would not move at all"}, {"advance S1 1 2", "'2' is one word too many"},
        {"advance S1,", "something is missing"},   {"approach S1 S1", "not another unit"},
        {"move S1 30", "something is missing"},    {"move S1 1200 1200", "(SU-39)"},
        {"wheel S1 left 181", "from 1 to 180"},    {"form S1 line", "in that formation already"},
        {"about N1", "belongs to North"}};
    for (const auto& [command, cause] : causes) {
        EXPECT_THAT(Skirmish::begun(quiet).until(Phase::manoeuvre).refusal(command),
                    HasSubstr(cause))
            << command;
    }
    EXPECT_THAT(Skirmish::begun(quiet).refusal("charge S1 S2"), HasSubstr("is not an enemy"));
    const Lineup twins{{{"gauls", 8}, {"gauls", 8, 50}}, {{"gauls", 8, 30, 60}}};
    EXPECT_THAT(Skirmish::begun(twins).until(Phase::manoeuvre).refusal("advance gauls"),
                HasSubstr("could be S1 or S2"));
}

TEST(Commands, ASideCannotActOutOfTurnButMayConcede) {
    Battle battle = Skirmish::begun(quiet).battle();
    test::ScriptedDice dice(is_high);
    Log log;
    EXPECT_THAT([&] { obey(battle, Side::second, Done{}, dice, log); },
                testing::ThrowsMessage<InputError>(HasSubstr("it is for South to act (SU-2)")));
    obey(battle, Side::second, Concede{}, dice, log);
    EXPECT_TRUE(battle.progress().over);
    EXPECT_EQ(battle.progress().winner, Side::first);
}

}  // namespace
}  // namespace astragal::successors
