// What a double click does. tests/windows tries the click itself.

#include "program/launch.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "server/served.hpp"

namespace astragal::test {
namespace {

/// A console window, and a browser that notes what it is given.
struct Window {
    std::ostringstream text;
    std::vector<std::string> pages;
    bool has_browser = true;
    Console console{.out = {&text, true},
                    .err = {&text, true},
                    .read_line =
                        [this](const std::string& prompt) {
                            text << prompt;
                            return "";
                        },
                    .open_page =
                        [this](const std::string& address) {
                            pages.push_back(address);
                            return has_browser;
                        }};

    int open(const Served& server) {
        return run_in_own_window({"serve", "--open", "--games", server.file("")}, console);
    }
};

std::string host_address_of(const Served& server) {
    return "http://127.0.0.1:" + std::to_string(server.port()) + "/#host=" + server.host_key();
}

TEST(Launch, ASecondOpensThePageOfTheOneThatIsRunning) {
    Served server;
    server.stop();
    server.start();
    Window window;
    EXPECT_EQ(window.open(server), 0);
    EXPECT_THAT(window.pages, testing::ElementsAre(host_address_of(server)));
    EXPECT_THAT(window.text.str(), testing::Not(testing::HasSubstr("Press Enter")));
}

TEST(Launch, WithNoBrowserTheAddressStaysToBeRead) {
    const Served server;
    Window window;
    window.has_browser = false;
    EXPECT_EQ(window.open(server), 2);
    EXPECT_THAT(window.text.str(), testing::HasSubstr(host_address_of(server) + "\nPress Enter"));
}

TEST(Launch, AFailureIsNotWaitedOnWhenAProgramReadsIt) {
    Window window;
    window.console.err.is_terminal = false;
    EXPECT_EQ(run_in_own_window({"nonsense"}, window.console), 2);
    EXPECT_THAT(window.text.str(), testing::Not(testing::HasSubstr("Press Enter")));
}

TEST(Launch, OnlyAPageIsTakenForARunningServersAddress) {
    const Scratch scratch;
    const std::filesystem::path file = scratch.write("host.address", "C:\\program.exe\n");
    EXPECT_EQ(host_address_in(file.parent_path()), std::nullopt);
}

TEST(Launch, APortThatIsHeldGivesWayToAnother) {
    const Served holder;
    const Scratch scratch;
    const Server server(
        {.games = scratch.path("games"), .port = holder.port(), .may_change_port = true});
    EXPECT_NE(server.port(), holder.port());
    EXPECT_EQ(host_address_in(scratch.path("games")), server.host_address());
}

}  // namespace
}  // namespace astragal::test
