#include <gmock/gmock.h>

#include "conformance/subjects.hpp"
#include "engine/games/replay.hpp"
#include "lab/findings.hpp"
#include "lab/game_result.hpp"
#include "platform/read_file.hpp"
#include "support/refusal.hpp"

// What is reported of a game is so, and is the same wherever it is told.

namespace astragal::test {
namespace {

class EveryReport : public testing::TestWithParam<std::string> {
protected:
    Scratch scratch;
    Source scenario = scenario_called(std::string(generated) + GetParam());
    std::string battle = scratch.write("battle.toml", scenario.text);
    std::shared_ptr<const Opening> opening = std::make_shared<Opening>(open_scenario(scenario));
};

TEST_P(EveryReport, GivesTheSameLossesInTheLabAndTheReplay) {
    for (const std::uint64_t seed : {1U, 2U}) {
        const GameResult result = play_game(*opening->game->clone(), drills, seed, false, false);
        const Source save{
            "save",
            played_out(Notable{.opening = opening, .players = drills, .seed = seed}.first_line())};
        const protocol::Replay replay = replay_of(save, {}, Audience::all_knowing(), [] {});
        for (const Side side : both_sides) {
            EXPECT_DOUBLE_EQ(result.losses[side], static_cast<double>(replay.losses.back()[side]) /
                                                      replay.full_strength[side]);
        }
    }
}

TEST_P(EveryReport, SaysWhoConceded) {
    const std::string save = scratch.path("game.jsonl");
    const Side loser = *opening->game->side_to_act();
    const PerSide<std::string>& sides = opening->game->scenario().sides;
    const std::string ending =
        fmt::format("Conceded by {}.\nVictory for {} in turn {}.\n", sides[loser],
                    sides[opponent(loser)], opening->game->progress().turn);
    const Ran ran =
        run_with({"play", battle, "--players", "human,human", "--save", save}, "concede\n");
    EXPECT_TRUE(mentions(ran.out, {ending}));
    EXPECT_TRUE(mentions(run_line("replay " + save).out, {ending}));
    EXPECT_EQ(json_of("replay " + save).at("conceded"), true);
}

TEST_P(EveryReport, CallsNobodyBeatenUntilTheEnd) {
    const std::string told = run_line("play --seed 1 " + battle).out;
    EXPECT_THAT(told, testing::Not(testing::HasSubstr("Conceded")));
    EXPECT_THAT(told.substr(0, told.rfind("\n== ")), testing::Not(testing::HasSubstr("is beaten")));
}

TEST_P(EveryReport, NamesTheHouseRulesInForce) {
    const std::string house = scratch.write(
        "house.toml", facts_about(opening->book.set(), "house-rules")[0].find("text")->text());
    const std::string amendment =
        Rulebook(opening->book.set(), {parse_toml(read_file(house))}).amendments().at(0).path +
        " is ";
    const std::string report = scratch.path("report.html");
    const std::string save = scratch.path("game.jsonl");
    run_with({"play", battle, "--house", house, "--players", "human,human", "--save", save});
    const std::string housed = fmt::format("{} --house {}", battle, house);
    for (const std::string& study : {"balance " + housed, "compare " + housed,
                                     "sweep " + housed + " title=A,B", "chances " + save}) {
        const Ran ran = run_line(fmt::format("{} --games 1 --report {}", study, report));
        EXPECT_TRUE(mentions(ran.out, {"House"})) << study << ran.err;
        EXPECT_TRUE(mentions(contents_of(report), {"House rules in force: " + amendment})) << study;
    }
    EXPECT_TRUE(mentions(run_line("simulate --games 1 " + housed).out, {amendment}));
    EXPECT_FALSE(mentions(run_line("balance --games 1 " + battle).out, {"House rules"}));
}

TEST_P(EveryReport, DoesNotCallInForceAHouseRuleThatTheScenarioOverrides) {
    const std::string key = opening->book.data().find("victory")->find("turns") ? "turns" : "days";
    const std::string house = scratch.write("house.toml", fmt::format("victory.{} = 3", key));
    const std::string in_force = fmt::format("victory.{} is 3", key);

    Tree file = parse_toml(scenario);
    file.take("turns");
    if (Tree* calendar = file.find("calendar")) calendar->take("days");
    const std::string open = scratch.write("open.toml", to_toml(file));
    file.set("turns", to_tree(2));
    const std::string limited = scratch.write("limited.toml", to_toml(file));
    for (const char* command : {"play", "sheet", "simulate --games 1", "balance --games 1"}) {
        const auto told = [&](const std::string& path) {
            return run_line(fmt::format("{} {} --house {}", command, path, house)).out;
        };
        EXPECT_TRUE(mentions(told(open), {in_force})) << command;
        EXPECT_FALSE(mentions(told(limited), {in_force})) << command;
        EXPECT_TRUE(mentions(told(limited), {"override these house rules: victory." + key}));
    }
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryReport, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test
