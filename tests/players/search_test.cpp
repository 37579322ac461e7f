#include <gmock/gmock.h>

#include "lab/simulation.hpp"
#include "players/wager.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

constexpr Players searching{{PlayerKind::search_1, PlayerKind::drill}};

double share_won(const Wager& wager) {
    BatchRunner runner;
    return static_cast<double>(simulate(wager, {searching, 600, 11}, runner).wins[Side::first]) /
           600;
}

TEST(Search, FindsTheBestOfSomeAnswers) {
    const Wager wager({{1}, {2, 3}, {2, 3, 4, 5, 6}, {6}});
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto bet =
            decide(PlayerKind::search_1, View(wager, Side::first), RandomStream({seed}));
        EXPECT_EQ(bet->as<Wager::Faces>().size(), 5U);
    }
}

// One who knew the die would always win. The deviation is 0.015.
TEST(Search, CannotForeseeTheDiceOfItsOwnGame) {
    EXPECT_NEAR(share_won(Wager({{1}, {2}, {3}, {4}, {5}, {6}})), 1 / 6.0, 0.06);
}

TEST(Search, KeepsToTheDrillWhereNothingIsBetter) {
    const Wager wager({{1, 2, 3}, {3, 2, 1}, {1}});
    EXPECT_EQ(decide(PlayerKind::search_1, View(wager, Side::first), RandomStream({1}))
                  ->as<Wager::Faces>(),
              Wager::Faces({1, 2, 3}));
}

TEST(Search, DoesTenTimesTheWorkAtEachLevelAndStopsWhenTold) {
    const Wager wager({{1, 2, 3}, {4, 5, 6}});
    const auto playouts = [&](PlayerKind kind, int most) {
        int count = 0;
        Player(kind).decide(View(wager, Side::first), RandomStream({1}),
                            {[&](double) { return ++count < most; }});
        return static_cast<double>(count);
    };
    EXPECT_NEAR(playouts(PlayerKind::search_2, INT_MAX) / playouts(PlayerKind::search_1, INT_MAX),
                10, 0.3);
    EXPECT_NEAR(playouts(PlayerKind::search_3, INT_MAX) / playouts(PlayerKind::search_2, INT_MAX),
                10, 0.3);
    EXPECT_EQ(playouts(PlayerKind::search_3, 5), 5);
}

TEST(Search, IsNamedByItsLevel) {
    EXPECT_EQ(parse_players("Search:3, search"),
              (Players{{PlayerKind::search_3, PlayerKind::search_2}}));
    const Ran ran = run_line("play crossroads --players search:4,drill");
    EXPECT_EQ(ran.code, 2);
    EXPECT_THAT(ran.err, HasSubstr("search:3"));
}

TEST(Search, GoesOutToBeatAnArmyThatStandsStill) {
    for (const char* seed : {"1", "2", "3"}) {
        const auto end = json_of(std::string("play raphia --players search:1,human --seed ") + seed,
                                 times(400, "done\n"));
        EXPECT_EQ(end.at("winner"), 0) << seed;
    }
}

TEST(Search, IsKeptInASaveAndPlaysOnFromIt) {
    const Scratch scratch;
    const std::string save = scratch.path("game.jsonl");
    run_line("play crossroads --players human,search:1 --seed 1 --save " + save,
             times(4, "done\n"));
    EXPECT_THAT(contents_of(save), HasSubstr(R"("player":"search:1")"));
    const auto end = json_of("play " + save, times(400, "done\n"));
    EXPECT_EQ(end.at("over"), true);
    EXPECT_EQ(json_of("replay " + save).at("hash"), end.at("hash"));
}

TEST(Search, KeepsToOnePlanInItsHintsForAPhase) {
    const std::string told = run_line("play watling-street --players human,drill --seed 1",
                                      "done\nhint\nride B2\nhint\n")
                                 .out;
    const auto plan_after = [&](std::size_t hint) {
        const std::size_t line = told.find('\n', hint) + 1;
        return told.substr(line, told.find('\n', line) - line);
    };
    ASSERT_THAT(told, HasSubstr("Boudica"));
    ASSERT_THAT(plan_after(told.find("Hint: ")), ContainsRegex(": B[0-9]"));
    EXPECT_NE(told.find("Hint: "), told.rfind("Hint: "));
    EXPECT_EQ(plan_after(told.find("Hint: ")), plan_after(told.rfind("Hint: ")));
}

TEST(Search, GivesAHintThatCanBeTyped) {
    const std::string game = "play border-war --players human,drill --seed 1";
    const std::string told = run_line(game, "hint\n").out;
    ASSERT_THAT(told, ContainsRegex("Hint: [a-z-]+ M1"));
    const std::string hint = told.substr(told.find("Hint: ") + 6);
    const Ran taken = run_line(game, hint.substr(0, hint.find('\n') + 1));
    EXPECT_THAT(taken.err, testing::Not(HasSubstr("Refused")));
    EXPECT_NE(json_of(game, hint.substr(0, hint.find('\n') + 1)).at("hash"),
              json_of(game).at("hash"));
    EXPECT_EQ(json_of(game, "hint\n").at("hash"), json_of(game).at("hash"));
}

}  // namespace
}  // namespace astragal::test
