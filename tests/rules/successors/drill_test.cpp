#include <gtest/gtest.h>

#include "dice/seeded_dice.hpp"
#include "rules/successors/ai/player.hpp"
#include "rules/successors/screen/battle.hpp"
#include "rules/successors/screen/orders.hpp"
#include "rules/successors/skirmish.hpp"

namespace astragal::successors {
namespace {

Lineup armies(std::vector<Stand> south, std::vector<Stand> north, std::string terrain = "") {
    return {std::move(south), std::move(north), std::move(terrain), false};
}

Order drilled(const Battle& battle) {
    RandomStream random({});
    return drill_order(battle, random);
}

/// Drill plays South for a turn, and North stands still.
void drill_a_turn(Skirmish& game) {
    const int turn = game.clock().turn;
    while (game.clock().turn == turn && game.clock().phase != Phase::over) {
        const Battle& battle = game.battle();
        const Order order = battle.deciding() == Side::first ? drilled(battle) : Done{};
        game.order(CommandText<Order>::spell(order, battle.setup().names));
    }
}

enum class North : std::uint8_t { stands_still, drills };

/// Any illegal order throws.
Progress fought_out(const Lineup& lineup, North north, std::uint64_t seed) {
    Battle battle = battle_of(lineup.toml());
    SeededDice dice({seed});
    Log log;
    while (!battle.progress().over) {
        const bool is_drill = battle.deciding() == Side::first || north == North::drills;
        obey(battle, battle.deciding(), is_drill ? drilled(battle) : Done{}, dice, log);
        if (const auto fault = fault_in(battle)) throw std::logic_error(*fault);
    }
    return battle.progress();
}

int wins_in_five(const Lineup& lineup) {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        wins += fought_out(lineup, North::stands_still, seed).winner == Side::first ? 1 : 0;
    }
    return wins;
}

double front_of(const Skirmish& game, const char* unit) {
    return game.battle().stance(game.id(unit)).at.y.value();
}

std::string drills(const Skirmish& game) {
    return CommandText<Order>::spell(drilled(game.battle()), game.battle().setup().names);
}

TEST(Drill, MeetsEvenAChargeThatItWillLose) {
    Skirmish game = Skirmish::begun(face_off({"gauls", 4}, 8, {"hoplites", 32}));
    game.order("hold S1").until(Phase::charge, Side::second).order("charge N1 S1");
    EXPECT_EQ(drills(game), "charge S1 N1");
}

TEST(Drill, FleesOnlyALosingFightThatItCanEscape) {
    const auto answer_to = [](const Stand& charger, const Stand& target) {
        return drills(Skirmish::begun(face_off(charger, 4, target)).order("charge S1 N1"));
    };
    EXPECT_EQ(answer_to({"hoplites", 16}, mounted_javelins), "evade");
    EXPECT_EQ(answer_to({"hoplites", 16, 30, 62}, mounted_javelins), "stand");
    EXPECT_EQ(answer_to({"peltasts-2", 2}, {"light-cavalry-lance", 12}), "stand");
}

TEST(Drill, KeepsALineWhenPartOfItIsSlowed) {
    Skirmish game = Skirmish::begun(
        armies({{"hoplites", 16, 25, 10}, {"hoplites", 16, 30, 10}, {"hoplites", 16, 35, 10}},
               {{"hoplites", 48, 30, 55}}, area("rough", 33, 0, 40, 40)));
    for (int turn = 1; turn <= 5; ++turn) {
        drill_a_turn(game);
        EXPECT_NEAR(front_of(game, "S1"), front_of(game, "S2"), 3) << turn;
        EXPECT_NEAR(front_of(game, "S2"), front_of(game, "S3"), 3) << turn;
    }
    EXPECT_GE(front_of(game, "S3"), 24.9);
}

TEST(Drill, ScreensWithLightTroopsWhoShootAndKeepOutOfMelee) {
    Skirmish game = Skirmish::begun(
        armies({{"psiloi-bow", 8, 30, 14}, {"hoplites", 16, 30, 10}}, {{"hoplites", 16, 30, 50}}));
    for (int turn = 1; turn <= 4; ++turn) {
        drill_a_turn(game);
        EXPECT_GT(front_of(game, "S1"), front_of(game, "S2")) << turn;
    }
    EXPECT_NE(game.dice_of("S1"), "");
    for (int turn = 5; turn <= 8; ++turn) drill_a_turn(game);
    EXPECT_EQ(game.melees(), "S2 on the front of N1");
}

TEST(Drill, TurnsOnAnOpenFlank) {
    Skirmish game = Skirmish::begun(
        armies({{"hoplites", 16}, {"heavy-cavalry", 8, 42, 12}}, {{"hoplites", 16, 30, 25}}));
    game.order("charge S1 N1");
    for (int turn = 1; turn <= 4; ++turn) drill_a_turn(game);
    EXPECT_EQ(game.melees(), "S1 on the front of N1, S2 on the flank of N1");
}

TEST(Drill, ChargesWhenItShouldWinAndNotWhenItIsHopeless) {
    const auto melees = [](const Stand& unit, const Stand& enemy) {
        Skirmish game = Skirmish::begun(face_off(unit, 5, enemy));
        drill_a_turn(game);
        return game.melees();
    };
    EXPECT_EQ(melees({"phalangites-1", 32}, {"peltasts-2", 24}), "S1 on the front of N1");
    EXPECT_EQ(melees({"peltasts-2", 8}, {"phalangites-1", 32}), "");
    EXPECT_EQ(melees({"gauls", 6}, {"elephants", 3}), "");
}

std::vector<Stand> three(const char* troop, int figures) {
    return {{troop, figures, 20, 15}, {troop, figures, 30, 15}, {troop, figures, 40, 15}};
}

TEST(Drill, AFarStrongerArmyBeatsOneThatStandsStill) {
    const std::map<std::string, int> strong{{"phalangites-1", 32}, {"gauls", 20},
                                            {"peltasts-1", 16},    {"heavy-cavalry", 12},
                                            {"psiloi-bow", 12},    {"light-cavalry-javelin", 12},
                                            {"elephants", 2}};
    for (const auto& [troop, figures] : strong) {
        for (const char* weak : {"hoplites", "psiloi-sling", "light-cavalry-lance", "catapult"}) {
            const Lineup lineup = armies(three(troop.c_str(), figures), {{weak, 4, 33, 50}});
            EXPECT_EQ(fought_out(lineup, North::stands_still, 1).winner, Side::first)
                << troop << " against " << weak;
        }
    }
}

TEST(Drill, AFarStrongerArmyPaysDearlyForTheWin) {
    EXPECT_EQ(wins_in_five(armies(three("heavy-cavalry", 12), {{"scythed-chariots", 1, 33, 50}})),
              5);
}

TEST(Drill, FindsAnEnemyThatIsBehindItOrFarAway) {
    EXPECT_EQ(wins_in_five(armies(three("gauls", 20), {{"hoplites", 4, 30, 3}})), 5);
    EXPECT_EQ(wins_in_five(armies(three("gauls", 20), {{"hoplites", 4, 140, 60}})), 5);
}

TEST(Drill, GoesRoundImpassableGround) {
    const Stand enemy{"hoplites", 4, 30, 50};
    EXPECT_EQ(wins_in_five(armies(three("gauls", 20), {enemy}, area("impassable", 26, 28, 34, 36))),
              5);
    EXPECT_EQ(wins_in_five(armies(three("gauls", 20), {enemy}, area("impassable", 8, 28, 52, 36))),
              5);
    // A river from the west edge, with a ford 12" wide.
    const std::string river =
        area("impassable", 0, 30, 46, 33) + area("impassable", 58, 30, 150, 33);
    EXPECT_EQ(wins_in_five(armies(three("gauls", 20), {enemy}, river)), 5);
}

TEST(Drill, FormsLineFromColumnBeforeItFights) {
    Skirmish game = Skirmish::begun(
        armies({{"hoplites", 16, 30, 10, "formation = 'column'"}}, {{"gauls", 8, 30, 65}}));
    drill_a_turn(game);
    EXPECT_GT(front_of(game, "S1"), 22.1);  // Further than one move in column: it has marched.
    for (int turn = 2; turn <= 10 && game.melees().empty(); ++turn) drill_a_turn(game);
    EXPECT_EQ(game.melees(), "S1 on the front of N1");
    EXPECT_EQ(game.battle().unit(game.id("S1")).formation, Formation::line);
}

TEST(Drill, BringsUpAnEngineAndShootsWithIt) {
    for (const char* engine : {"ballista", "catapult"}) {
        const Lineup lineup = armies({{engine, 3, 30, 5}}, {{"gauls", 6, 50, 66}});
        EXPECT_EQ(wins_in_five(lineup), 5) << engine;
    }
}

TEST(Drill, PlaysBothSidesOfAScenarioWithSomeOfEverything) {
    const Lineup lineup = armies(
        {{"phalangites-1", 48, 30, 14, "divisions = true"},
         {"gauls", 12, 45, 12, "formation = 'column'"},
         {"catapult", 4, 20, 5, "formation = 'limbered'"},
         {"siege-ballista", 6, 38, 5},
         {"elephants", 2, 12, 12},
         {"psiloi-javelin", 8, 30, 19}},
        {{"hoplites", 24, 30, 58},
         {"scythed-chariots", 2, 20, 58},
         {"thracians", 12, 45, 58, "formation = 'column'"},
         {"ballista", 3, 38, 60},
         {"heavy-cavalry", 8, 55, 60},
         {"light-cavalry-bow", 8, 10, 60}},
        area("impassable", 18, 32, 25, 38) + area("woods", 40, 30, 52, 42) +
            area("mountain", 0, 28, 8, 44) + "[[table.roads]]\nroute = [[45, 0], [45, 72]]\n");
    int decided = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        decided += fought_out(lineup, North::drills, seed).winner ? 1 : 0;
    }
    EXPECT_GE(decided, 8);
}

/// Six units a side of any type and facing, in cells of their own, among any ground.
Lineup any_lineup(std::uint64_t seed) {
    static const Battle sample = battle_of(face_off({"gauls", 8}, 9, {"gauls", 8}).toml());
    RandomStream random({seed});
    const auto below = [&](std::uint32_t limit) { return static_cast<int>(random.below(limit)); };
    Lineup lineup = armies({}, {});
    for (int cell = 0; cell < 12; ++cell) {
        const auto& [key, troop] = sample.rules().troops[random.below(19)];
        const int figures = troop.is(Card::engine) ? 3 : 1 + below(troop.wounds > 1 ? 3 : 10);
        const bool is_column = !troop.is(Card::engine) && figures < 3 + below(4);
        const std::string more = fmt::format("facing = {}, formation = '{}'", below(360),
                                             is_column && troop.wounds == 1 ? "column" : "line");
        (cell < 6 ? lineup.south : lineup.north)
            .push_back({key, figures, 7.0 + 13 * (cell % 6), cell < 6 ? 20.0 : 52.0, more});
    }
    for (const char* ground : {"impassable", "impassable", "woods", "rough", "mountain"}) {
        const double west = below(70);
        const double south = 27 + below(10);
        const double east = west + 1 + below(20);
        lineup.terrain += area(ground, west, south, east, south + 1 + below(8));
    }
    lineup.terrain += "[[table.roads]]\nroute = [[20, 0], [20, 30], [46, 50], [46, 72]]\n";
    return lineup;
}

TEST(Drill, GivesOnlyLegalOrdersInAnyScenario) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        EXPECT_NO_THROW(fought_out(any_lineup(seed), North::drills, seed)) << seed;
    }
}

}  // namespace
}  // namespace astragal::successors
