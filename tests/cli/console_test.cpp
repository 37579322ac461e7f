#include <sstream>

#include <gmock/gmock.h>
#include <unistd.h>

#include "cli/cli.hpp"
#include "program/serve.hpp"
#include "support/duel.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

/// As the program does, but in a child process that has lost some of its standard descriptors.
[[noreturn]] void run_without(const std::vector<int>& closed, std::vector<std::string> arguments) {
    std::ignore = std::freopen("/dev/null", "r", stdin);
    std::ignore = std::freopen("/dev/null", "w", stdout);
    for (const int descriptor : closed) ::close(descriptor);
    Console console = standard_console();
    std::_Exit(run(std::move(arguments), console, serve_command));
}

TEST(ConsoleDeathTest, ASaveNeverStandsInForAClosedStream) {
    for (const std::vector<int>& closed : {std::vector{0}, {1}, {2}, {0, 1, 2}}) {
        const Scratch scratch;
        const std::string save = scratch.path("game.jsonl");
        run_with(
            {"play", scratch.write("duel.toml", duel), "--players", "human,human", "--save", save});
        const std::string before = contents_of(save);
        const int code = std::ranges::count(closed, STDOUT_FILENO) > 0 ? 1 : 0;
        EXPECT_EXIT(run_without(closed, {"play", save}), testing::ExitedWithCode(code), "");
        EXPECT_EQ(contents_of(save), before);
    }
}

TEST(TypedLine, PastTheLimitIsRefusedAndTheGameGoesOn) {
    const Scratch scratch;
    const std::string play = "play --players human,human " + scratch.write("duel.toml", duel);
    const Ran ran = run_line(play, times(20'000, " ") + "quit\nconcede\n");
    EXPECT_EQ(ran.code, 0);
    EXPECT_TRUE(mentions(ran.err, {"Refused: the line is over the limit of 20000 bytes"}));
    EXPECT_TRUE(mentions(ran.out, {"Conceded by"}));
    EXPECT_TRUE(mentions(run_line(play, times(19'993, " ") + "concede\n").out, {"Conceded by"}));
}

TEST(TypedLine, MayEndAsOnWindows) {
    std::istringstream in("back\r\n\r\n");
    std::ostringstream echo;
    EXPECT_EQ(read_line_from(in, echo, ""), "back");
    EXPECT_EQ(read_line_from(in, echo, ""), "");
}

TEST(TypedLine, PastTheLimitIsAskedForAgainWhenItIsDice) {
    const auto answer = json_of(
        "resolve successors shoot shooter=psiloi-bow shooter.figures=2 shooter.front=2 --ask",
        times(30'000, "1") + "\n6 6\n");
    EXPECT_EQ(answer.at("result").at("kills"), 2);
}

}  // namespace
}  // namespace astragal::test
