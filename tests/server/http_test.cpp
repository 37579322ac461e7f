#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "engine/limits.hpp"
#include "engine/token_bucket.hpp"
#include "server/served.hpp"
#include "support/duel.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string call(const std::string& procedure, const json::array& arguments) {
    return json::serialize(json::object{{"procedure", procedure}, {"arguments", arguments}});
}

TEST(Pages, ComeWithAStrictPolicyAndGzippedOnRequest) {
    const Served server;
    const Answer plain = server.ask("GET /");
    EXPECT_EQ(plain.status, 200);
    EXPECT_THAT(plain.body, HasSubstr("<title>"));
    const std::string policy = plain.headers.at("Content-Security-Policy");
    EXPECT_THAT(policy, StartsWith("default-src 'none'; script-src 'self';"));
    EXPECT_THAT(policy, Not(HasSubstr("unsafe")));

    const Answer packed =
        server.ask("GET /?from=a-link", "", "", {{"Accept-Encoding", "br, gzip"}});
    EXPECT_EQ(packed.headers.at("Content-Encoding"), "gzip");
    EXPECT_THAT(packed.body, StartsWith("\x1f\x8b"));
}

TEST(Routes, TellAWrongAddressFromAWrongMethod) {
    const Served server;
    EXPECT_EQ(server.ask("GET /host.key").status, 404);
    EXPECT_EQ(server.ask("GET /assets/../../host.key").status, 404);
    EXPECT_EQ(server.ask("GET /api/rules/chess").status, 404);
    EXPECT_EQ(server.ask("PUT /api/games").status, 405);
    EXPECT_EQ(server.send("hello\r\n\r\n").status, 400);
}

TEST(Routes, ForTheHostTakeNoOtherKey) {
    const Served server;
    const Booked game = server.create(duel, "friend");
    for (const std::string& line : std::vector<std::string>{
             "GET /api/games", "POST /api/games", "POST /api/uploads",
             "POST /api/games/" + game.id + "/backup", "DELETE /api/games/" + game.id,
             "POST /api/games/" + game.id + "/invitations/second"}) {
        EXPECT_EQ(server.ask(line).status, 401) << line;
        EXPECT_EQ(server.ask(line, game.token).status, 401) << line;
    }
    EXPECT_EQ(server.ask("GET /api/table", server.host_key()).status, 401);
    EXPECT_EQ(server.ask("GET /api/table", game.token).status, 200);
    EXPECT_ANY_THROW(OpenPage(server, game.id));
}

TEST(Addresses, AnotherHostOrOriginIsRefused) {
    const Served server;
    const auto status = [&](Headers headers) {
        return server.ask("GET /api/catalogue", "", "", std::move(headers)).status;
    };
    EXPECT_EQ(status({{"Host", "LocalHost:8217"}, {"Origin", "http://localhost:8217"}}), 200);
    EXPECT_EQ(status({{"Host", "[::1]:8217"}}), 200);
    EXPECT_EQ(status({{"Host", "rebound.example"}}), 403);
    EXPECT_EQ(status({{"Host", "localhost:8217"}, {"Origin", "http://localhost:3000"}}), 403);
    EXPECT_EQ(status({{"Origin", "null"}}), 403);
    const Booked game = server.create(duel, "shared");
    EXPECT_ANY_THROW(OpenPage(server, game.token, {{"Origin", "https://elsewhere.example"}}));
}

TEST(Addresses, APublicUrlIsAcceptedAndGoesInLinks) {
    const Served server("HTTPS://Club.example:443/");
    const Booked game = server.create(duel, "friend");
    const json::value link = server.as_host("POST /api/games/" + game.id + "/invitations/second");
    EXPECT_THAT(link.at("url").as_string().c_str(), StartsWith("https://club.example/#/game/"));
    EXPECT_EQ(link.at("isLocal"), false);
    // A proxy may pass the Host on, or put its own.
    for (const char* host : {"club.example", "127.0.0.1:8217"}) {
        const Headers headers{{"Host", host}, {"Origin", "https://club.example"}};
        EXPECT_EQ(server.ask("GET /", "", "", headers).status, 200) << host;
    }
    EXPECT_EQ(server.ask("GET /", "", "", {{"Host", "other.example"}}).status, 403);
}

TEST(Serve, RefusesOptionsThatItCannotUse) {
    const Served other;
    const Scratch scratch;
    const std::string serve = "serve --games " + scratch.path("games");
    for (const auto& [line, cause] : std::map<std::string, std::string>{
             {serve + " --port 65536", "--port"},
             {serve + " --listen everywhere", "--listen"},
             {serve + " --port 0 --public-url https://club.example/games", "--public-url"},
             {serve + " --port " + std::to_string(other.port()), "cannot listen"},
             {"serve --port 0 --games " + other.file("").string(), "another Astragal"},
             {"serve --port 0 --games " + scratch.write("file", ""), "cannot keep games"}}) {
        const Ran ran = run_line(line);
        EXPECT_EQ(ran.code, 2) << line;
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
    EXPECT_THAT(run_line("serve --help").out, HasSubstr("--games FOLDER"));
    EXPECT_THAT(run_line("simulate --help").out, HasSubstr("--games N"));
}

TEST(Limits, AHeaderOrBodyOverThemIsRefusedUnread) {
    const Served server;
    EXPECT_EQ(server.ask("GET /", "", "", {{"Cookie", std::string(15'000, 'x')}}).status, 200);
    EXPECT_EQ(server.ask("GET /", "", "", {{"Cookie", std::string(17'000, 'x')}}).status, 431);
    // No body follows, so a server that waited for it would not answer.
    const Answer answer =
        server.ask("POST /api/uploads", server.host_key(), "", {{"Content-Length", "140000000"}});
    EXPECT_EQ(answer.status, 413);
    EXPECT_THAT(answer.error(), HasSubstr("128 MB"));
    const std::string chunked =
        "POST /api/rules/successors/odds HTTP/1.1\r\nHost: localhost\r\n"
        "Transfer-Encoding: chunked\r\n\r\n11000\r\n";
    EXPECT_EQ(server.send(chunked + std::string(0x11000, ' ') + "\r\n0\r\n\r\n").status, 413);
}

TEST(Limits, AMessageOverThemEndsOnlyThatPage) {
    const Served server;
    const Booked game = server.create(duel, "shared");
    OpenPage page(server, game.token);
    OpenPage other(server, game.token);
    page.catch_up().write(std::string(limits::message_bytes + 1, ' '));
    EXPECT_ANY_THROW(page.catch_up());
    EXPECT_EQ(other.catch_up().refusal(order("done")), "accepted");
}

TEST(Limits, OneLinkOpensOnlySoManyPages) {
    const Served server;
    const Booked game = server.create(duel, "shared");
    const std::string token = server.invite(game, "spectator");
    std::vector<OpenPage> pages;
    while (pages.size() < limits::pages_for_a_link) pages.emplace_back(server, token).read();
    EXPECT_THAT(OpenPage(server, token).read().at("error").as_string().c_str(), HasSubstr("limit"));
    EXPECT_EQ(OpenPage(server, game.token).read().at("type"), "update");
}

TEST(Limits, ARateAllowsABurstAndThenItsPace) {
    TokenBucket rate(2, 3);
    const auto allowed = [&](double seconds) {
        const auto now =
            TokenBucket::Clock::time_point(std::chrono::milliseconds(std::lround(1000 * seconds)));
        int count = 0;
        while (rate.allows(now)) ++count;
        return count;
    };
    EXPECT_EQ(allowed(100), 3);
    EXPECT_EQ(allowed(100.25), 0);
    EXPECT_EQ(allowed(101.25), 2);
    EXPECT_EQ(allowed(200), 3);
}

TEST(OddsRoute, GivesExactChancesInOrderOfValue) {
    const Served server;
    // Two dice for 4+, so each kills half the time.
    const json::array strike{"attacker=hoplites", "attacker.figures=2", "attacker.front=2",
                             "defender=gauls",    "defender.figures=8", "defender.front=4",
                             "round=later"};
    const Answer answer = server.ask("POST /api/rules/successors/odds", "", call("strike", strike));
    ASSERT_EQ(answer.status, 200) << answer.body;
    const json::value odds = answer.json();
    EXPECT_TRUE(odds.at("sampled").is_null());
    const json::array& chances = odds.at("outcomes").at(0).at("chances").as_array();
    ASSERT_EQ(chances.size(), 3);
    for (std::size_t kills = 0; kills < 3; ++kills) {
        EXPECT_EQ(chances[kills].at("value").as_string(), std::to_string(kills));
        EXPECT_DOUBLE_EQ(chances[kills].at("chance").to_number<double>(), kills == 1 ? 0.5 : 0.25);
    }
}

TEST(OddsRoute, NotesAFlagThatCannotApply) {
    const Served server;
    const auto notes = [&](const char* defender) {
        const json::array fight{"attacker=warband", defender, "defender.closed-ranks", "rounds=1"};
        return server.ask("POST /api/rules/hail-caesar/odds", "", call("fight", fight))
            .json()
            .at("notes");
    };
    // HC-27
    EXPECT_EQ(notes("defender=legionaries"), json::array());
    EXPECT_EQ(notes("defender=warband").at(0).at("text"),
              "defender.closed-ranks has no effect: only heavy infantry close ranks.");
}

TEST(OddsRoute, NamesWhatIsWrong) {
    const Served server;
    for (const auto& [body, cause] : std::map<std::string, std::string>{
             {"{", "not JSON"},
             {"[]", "JSON object"},
             {R"({"procedure": "fight"})", "arguments is missing"},
             {R"({"procedure": "fight", "arguments": [1]})", "arguments: expected text"},
             {call("figth", {}), "fight"},
             {call("fight", {"attacker=warbnd", "defender=warband"}), "warband"}}) {
        const Answer answer = server.ask("POST /api/rules/hail-caesar/odds", "", body);
        EXPECT_EQ(answer.status, 400) << body;
        EXPECT_THAT(answer.error(), HasSubstr(cause));
    }
}

TEST(Sheets, KeepNamesAsText) {
    const Served server;
    const Booked game = server.create(replaced(duel, "Archers", "<img src=x>"), "umpire");
    const Answer sheet = server.ask("GET /api/table/sheet", game.token);
    EXPECT_THAT(sheet.body, HasSubstr("&lt;img src=x&gt;"));
    EXPECT_THAT(sheet.body, Not(HasSubstr("<img")));
    EXPECT_THAT(server.ask("GET /sheet/raphia").body, HasSubstr("Antiochus"));
}

}  // namespace
}  // namespace astragal::test
