#include <fstream>

#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "server/served.hpp"
#include "support/duel.hpp"

namespace astragal::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// The one game in the list that has this value.
json::value listed_with(const Served& server, const std::string& key, const json::value& value) {
    json::array found;
    const json::value games = server.as_host("GET /api/games");
    for (const json::value& game : games.as_array()) {
        if (game.at(key) == value) found.push_back(game);
    }
    EXPECT_EQ(found.size(), 1U) << json::serialize(games);
    return found.at(0);
}

TEST(FoundGames, ASaveUnderAnyNameIsListedAndSeatedAfresh) {
    const Served server;
    const std::string save = contents_of(server.file(server.create(duel, "shared").id + ".jsonl"));
    std::ofstream(server.file("notes.txt")) << "Bring dice.";
    std::ofstream(server.file("half-written.jsonl.new")) << save;
    fs::create_directory(server.file("folder.jsonl"));
    std::size_t games = 1;
    for (const std::string& name :
         std::vector<std::string>{"plain.jsonl", "50% é #1?~41.jsonl", "...jsonl", "tyre.save",
                                  "tyre", "caf\xe9.jsonl", std::string(255, 'x')}) {
        std::ofstream(server.file(name)) << save;
        const json::value found = listed_with(server, "isUnseated", true);
        EXPECT_THAT(text_of(found.at("damage")), HasSubstr("no booking")) << name;

        const json::value seated = server.as_host("POST /api/games/" + text_of(found.at("id")) +
                                                  "/seating/computer/1/random");
        EXPECT_EQ(seated.at("computer"), "random");
        EXPECT_EQ(server.ask("GET /api/table", text_of(seated.at("token"))).json().at("role"),
                  "second");
        EXPECT_EQ(contents_of(server.file("removed") / name), save);
        EXPECT_EQ(server.as_host("GET /api/games").as_array().size(), ++games);
    }
}

TEST(FoundGames, ABookingWithNoSaveSaysSoUntilTheSaveIsBack) {
    const Served server;
    const Booked game = server.create(duel, "shared");
    fs::rename(server.file(game.id + ".jsonl"), server.file("aside.jsonl.new"));
    const json::value listed = listed_with(server, "hasSave", false);
    EXPECT_THAT(text_of(listed.at("damage")), HasSubstr(game.id + ".jsonl, is missing"));
    EXPECT_EQ(server.ask("POST /api/games/" + game.id + "/seating", server.host_key()).status, 409);
    EXPECT_EQ(server.ask("GET /api/table", game.token).status, 409);

    fs::rename(server.file("aside.jsonl.new"), server.file(game.id + ".jsonl"));
    EXPECT_EQ(text_of(listed_with(server, "damage", nullptr).at("token")), game.token);
    EXPECT_EQ(server.ask("POST /api/games/" + game.id + "/seating", server.host_key()).status, 409);
}

TEST(FoundGames, SeatingAfreshKeepsADamagedBookingAndWhatWasRemovedBefore) {
    const Served server;
    const Booked game = server.create(duel, "umpire");
    const std::string booking = game.id + ".booking";
    std::ofstream(server.file(booking)) << "damaged";
    fs::create_directory(server.file("removed"));
    std::ofstream(server.file("removed") / booking) << "earlier";

    EXPECT_EQ(server.as_host("POST /api/games/" + game.id + "/seating").at("mode"), "umpire");
    EXPECT_EQ(contents_of(server.file("removed") / booking), "earlier");
    EXPECT_EQ(contents_of(server.file("removed/2") / booking), "damaged");
}

TEST(FoundGames, ADamagedSaveStaysWhereItIs) {
    const Served server;
    std::ofstream(server.file("torn.jsonl")) << "not a\nsave\n";
    EXPECT_EQ(listed_with(server, "title", "torn.jsonl").at("id"), "torn");
    EXPECT_THAT(server.ask("POST /api/games/torn/seating", server.host_key()).error(),
                HasSubstr("torn.jsonl, line 1"));
    EXPECT_EQ(contents_of(server.file("torn.jsonl")), "not a\nsave\n");
}

TEST(FoundGames, ACopyTakesOverTheLinksOnlyOnceTheOriginalHasGone) {
    Served server;
    const Booked game = server.create(duel, "shared");
    const std::array<std::string, 2> extensions{".jsonl", ".booking"};
    for (const std::string& each : extensions)
        fs::copy(server.file(game.id + each), server.file("-copy" + each));
    EXPECT_EQ(listed_with(server, "isUnseated", true).at("id"), "-copy");

    server.stop();
    const fs::path copy = server.file("-copy.jsonl");
    fs::last_write_time(copy, fs::last_write_time(copy) - std::chrono::hours(1));
    server.start();
    EXPECT_EQ(text_of(server.ask("GET /api/table", game.token).json().at("id")), game.id);

    for (const std::string& each : extensions) fs::remove(server.file(game.id + each));
    EXPECT_EQ(listed_with(server, "damage", nullptr).at("id"), "-copy");
    EXPECT_EQ(server.ask("GET /api/table", game.token).json().at("id"), "-copy");
}

}  // namespace
}  // namespace astragal::test
