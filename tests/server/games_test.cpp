#include <fstream>

#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "engine/games/luck.hpp"
#include "server/served.hpp"
#include "support/duel.hpp"

namespace astragal::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// A duel in which Blue has gone on hold, kept by a server that has stopped.
Booked begun(Served& server) {
    Booked game = server.create(duel, "shared");
    OpenPage(server, game.token).catch_up().command("hold B1");
    server.stop();
    return game;
}

TEST(NewGames, ABadOneIsRefusedByItsPlaceAndLeavesNothing) {
    const Served server;
    const json::object own{{"name", "mine.toml"}, {"text", replaced(duel, "hoplites", "hoplits")}};
    const json::object house{{"name", "club.toml"}, {"text", "\nno-such-key = 1"}};
    for (const auto& [form, cause] : std::vector<std::pair<json::object, std::string>>{
             {{{"scenario", own}, {"mode", "shared"}}, "mine.toml, line 17"},
             {{{"scenario", "raphia"}, {"mode", "shared"}, {"house", house}}, "club.toml, line 2"},
             {{{"scenario", "../raphia.toml"}, {"mode", "shared"}}, "unknown scenario"},
             {{{"scenario", "raphia"}, {"mode", "solo"}}, "mode"},
             {{{"scenario", "raphia"}, {"mode", "computer"}, {"side", 2}}, "side"},
             {{{"scenario", "raphia"}, {"mode", "computer"}, {"seed", "-1"}}, "seed"}}) {
        const Answer answer =
            server.ask("POST /api/games", server.host_key(), json::serialize(form));
        EXPECT_EQ(answer.status, 400);
        EXPECT_THAT(answer.error(), HasSubstr(cause));
    }
    EXPECT_EQ(server.as_host("GET /api/games"), json::array());
}

TEST(Uploads, ASaveFromTheTerminalGoesOnInThePage) {
    const Served server;
    const Scratch scratch;
    const std::string path = scratch.path("game.jsonl");
    run_line("play crossroads --players drill,human --seed 3 --save " + path, "done\nquit\n");
    const json::value game = server.as_host("POST /api/uploads", contents_of(path) + "{\"torn");
    EXPECT_EQ(game.at("mode"), "computer");
    EXPECT_EQ(game.at("side"), 1);
    OpenPage page(server, text_of(game.at("token")));
    EXPECT_EQ(page.catch_up().refusal(order("done")), "accepted");
    EXPECT_THAT(page.log, HasSubstr("was cut off"));
    EXPECT_THAT(page.log, HasSubstr("uploaded"));

    EXPECT_EQ(server.as_host("POST /api/uploads/friend/0", contents_of(path)).at("mode"), "friend");
    EXPECT_EQ(
        server.as_host("POST /api/uploads/computer/0/search:3", contents_of(path)).at("computer"),
        "search:3");
    EXPECT_EQ(server.ask("POST /api/uploads/computer/0/human", server.host_key(), contents_of(path))
                  .status,
              400);
    EXPECT_THAT(
        server.ask("POST /api/uploads/umpire/0", server.host_key(), contents_of(path)).error(),
        HasSubstr("played on screen"));
    EXPECT_EQ(server.ask("POST /api/uploads", server.host_key(), duel).status, 400);
}

TEST(Folder, ALineTornByACrashIsDropped) {
    Served server;
    const Booked game = begun(server);
    std::ofstream(server.file(game.id + ".jsonl"), std::ios::app) << R"({"line": 5, "se)";
    server.start();
    OpenPage page(server, game.token);
    EXPECT_EQ(page.catch_up().refusal(order("done")), "accepted");
    EXPECT_EQ(run_line("check " + server.file(game.id + ".jsonl").string()).code, 0);
}

TEST(Folder, ADamagedGameSaysWhyAndCanStillBeDownloaded) {
    for (const char* extension : {".jsonl", ".booking"}) {
        Served server;
        const Booked sound = server.create(duel, "shared");
        const Booked game = begun(server);
        const fs::path file = server.file(game.id + extension);
        const std::string damaged = replaced(contents_of(file), "\"format\"", "\"formal\"");
        std::ofstream(file) << damaged;
        server.start();

        EXPECT_GE(server.ask("GET /api/table", game.token).status, 400);
        EXPECT_EQ(server.ask("GET /api/table", sound.token).status, 200);
        const json::value games = server.as_host("GET /api/games");
        for (const json::value& each : games.as_array())
            EXPECT_EQ(each.at("damage").is_null(), text_of(each.at("id")) == sound.id) << extension;
        EXPECT_EQ(server.ask("POST /api/games/" + game.id + "/backup", server.host_key()).body,
                  contents_of(server.file(game.id + ".jsonl")));
        EXPECT_EQ(contents_of(file), damaged);
    }
}

TEST(Folder, ADeletedGameClosesItsPagesAndCanBePutBack) {
    Served server;
    const Booked game = server.create(duel, "shared");
    OpenPage page(server, game.token);
    page.catch_up();
    server.as_host("DELETE /api/games/" + game.id);
    EXPECT_THAT(text_of(page.read().at("error")), HasSubstr("deleted"));
    EXPECT_EQ(server.ask("GET /api/table", game.token).status, 401);

    server.stop();
    fs::copy(server.file("removed"), server.file(""));
    server.start();
    EXPECT_EQ(server.ask("GET /api/table", game.token).status, 200);
}

TEST(Folder, AnActThatCannotBeSavedIsNotShownAndNamesNoPath) {
    const Served server;
    const Booked game = server.create(duel, "umpire");
    OpenPage page(server, game.token);
    page.catch_up();
    fs::remove(server.file(game.id + ".booking"));
    fs::create_directory(server.file(game.id + ".booking"));
    const std::string why = page.refusal(order("shoot R1 B1"));
    EXPECT_THAT(why, HasSubstr(".booking"));
    EXPECT_THAT(why, testing::Not(HasSubstr(server.file("").string())));
    EXPECT_TRUE(page.status.at("wanted").is_null());
}

TEST(Folder, OnlyItsOwnerCanReadIt) {
    Served server;
    begun(server);
    for (const fs::directory_entry& file : fs::directory_iterator(server.file(""))) {
        EXPECT_EQ(file.status().permissions(), fs::perms::owner_read | fs::perms::owner_write)
            << file;
    }
}

// The files of tests/server/kept must open in every later release.
TEST(Folder, AKeptGameOpensInMidRoll) {
    Served server;
    server.stop();
    fs::copy(ASTRAGAL_ROOT "/tests/server/kept", server.file(""));
    server.start();
    OpenPage blue(server, "kept-link-of-the-second");
    EXPECT_THAT(blue.catch_up().log, HasSubstr("downloaded a backup"));
    blue.ask({{"type", "dice"}, {"answer", "2"}});
    EXPECT_THAT(blue.log, HasSubstr("Red rolls 5 for initiative.\nBlue rolls 2"));
}

TEST(Report, EscapingAMishapIsGoodLuck) {
    Luck luck;
    const Roll roll{.label = {"Ship", "wrecked"}, .sides = 10, .target = 10, .is_mishap = true};
    luck.add({roll.text(), 1, {0, {3}}, KeptRoll(roll)});
    EXPECT_EQ(luck.successes.scored, 1);
    EXPECT_NEAR(luck.successes.expected, 0.9, 1e-9);
}

TEST(Report, CountsLossesAndLuckButNotWhatWasTakenBack) {
    const Served server;
    const Booked game = server.create(duel, "umpire");
    OpenPage page(server, game.token);
    const auto shoot = [&](const char* faces) {
        page.command("shoot R1 B1");
        page.ask({{"type", "dice"}, {"answer", faces}});
    };
    page.catch_up();
    shoot("1 1 1 1");
    page.ask({{"type", "undo"}});
    shoot("6 6 5 1");

    // Four dice for 5+ expect 4/3 kills, with a variance of 8/9. Three is 1.768 deviations above.
    const json::value report = server.ask("GET /api/table/replay", game.token).json();
    EXPECT_EQ(report.at("losses").as_array().back(), (json::array{0, 3}));
    EXPECT_EQ(report.at("fullStrength"), (json::array{4, 40}));
    const json::value& luck = report.at("luck").at(0);
    EXPECT_EQ(luck.at("scored"), 3);
    EXPECT_NEAR(luck.at("expected").to_number<double>(), 4.0 / 3, 1e-9);
    EXPECT_NEAR(luck.at("percentile").to_number<double>(), 0.9615, 1e-4);
    EXPECT_EQ(report.at("luck").at(1).at("scored"), 0);
}

}  // namespace
}  // namespace astragal::test
