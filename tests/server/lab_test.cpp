#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "server/served.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;

template <class IsReady>
json::value study_when(const Served& server, const std::string& token, IsReady is_ready) {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
        json::value study = server.ask("GET /api/study", token).json();
        if (is_ready(study)) return study;
    }
}

json::value finished_study(const Served& server, const std::string& token) {
    return study_when(server, token, [](const json::value& study) {
        return study.at("state") != "waiting" && study.at("state") != "running";
    });
}

std::string begin_study(const Served& server, const json::object& form) {
    return text_of(server.as_host("POST /api/studies", json::serialize(form)).at("token"));
}

OpenPage against_search(const Served& server, const char* scenario, const char* level) {
    const json::object form{{"scenario", scenario},
                            {"mode", "computer"},
                            {"computer", level},
                            {"side", 1},
                            {"seed", "1"}};
    return {server, text_of(server.as_host("POST /api/games", json::serialize(form)).at("token"))};
}

/// Ends each phase of its own, until the computer is thinking.
void wait_for_thought(OpenPage& page) {
    for (page.read(); page.status.at("thinking").is_null();) {
        if (page.status.at("prompt").is_null()) {
            page.read();
        } else {
            page.command("done");
        }
    }
}

TEST(ServedLab, GivesWhatTheCommandLineDoes) {
    const Served server;
    const std::string token = begin_study(
        server, {{"kind", "balance"}, {"scenario", "border-war"}, {"games", 50}, {"seed", "4"}});
    const json::value study = finished_study(server, token);
    const std::string line = "balance border-war --games 50 --seed 4";
    EXPECT_EQ(study.at("state"), "done");
    EXPECT_EQ(study.at("verdict"), json_of(line).at("verdict"));
    EXPECT_EQ(server.ask("GET /api/study/games", token).body,
              "\xEF\xBB\xBF" + run_line(line + " --csv").out);
    EXPECT_THAT(server.ask("GET /api/study/report", token).body, HasSubstr("<!doctype html>"));
    EXPECT_EQ(server.as_host("GET /api/studies").at(0).at("token"), json::value(token));

    const json::value game = server.as_host(
        "POST /api/studies/replays",
        json::serialize(json::object{{"token", token}, {"name", "best-for-second"}}));
    EXPECT_EQ(game.at("winner"), 1);
}

TEST(ServedLab, StopsAStudyWithItsFindingsAndOneThatIsWaitingWithNone) {
    const Served server;
    const json::object form{
        {"kind", "balance"}, {"scenario", "watling-street"}, {"games", 200'000}};
    const std::string running = begin_study(server, form);
    const std::string waiting = begin_study(server, form);
    study_when(server, running, [](const json::value& study) { return study.at("played") != 0; });
    EXPECT_EQ(server.ask("GET /api/study/report", running).status, 409);
    server.ask("POST /api/study/stop", waiting);
    server.ask("POST /api/study/stop", running);
    EXPECT_THAT(text_of(finished_study(server, running).at("findings")),
                HasSubstr("Stopped early"));
    EXPECT_TRUE(finished_study(server, waiting).at("findings").is_null());
    // The server must stop with this one still going.
    begin_study(server, form);
}

TEST(ServedLab, RefusesStrangersAndBadForms) {
    const Served server;
    EXPECT_EQ(server.ask("POST /api/studies", "", "{}").status, 401);
    EXPECT_EQ(server.ask("GET /api/study", "guess").status, 404);
    const auto why = [&](json::object form) {
        form.emplace("kind", "sweep");
        form.emplace("scenario", "raphia");
        form.emplace("path", "turns");
        form.emplace("values", "4..6");
        return server.ask("POST /api/studies", server.host_key(), json::serialize(form)).error();
    };
    EXPECT_THAT(why({{"path", "a.b"}}), HasSubstr("unknown path 'a.b'"));
    EXPECT_THAT(why({{"values", "6..4"}}), HasSubstr("the range is empty"));
    EXPECT_THAT(why({{"games", 60'000}}), HasSubstr("240000 games in all"));
    EXPECT_THAT(why({{"games", 0}}), HasSubstr("games: expected 1 or more"));
    EXPECT_THAT(why({{"scenario", "/etc/hostname"}}), HasSubstr("unknown scenario"));
}

TEST(ServedLab, GivesEachLinkTheChancesAsItSeesThem) {
    const Served server;
    const Booked game = server.create("border-war", "friend");
    const auto findings_for = [&](const std::string& link) {
        const std::string token =
            text_of(server.ask("POST /api/table/chances", link).json().at("token"));
        return text_of(finished_study(server, token).at("findings"));
    };
    EXPECT_THAT(findings_for(server.invite(game, "second")),
                HasSubstr("The secrets of Marches are guessed"));
    EXPECT_THAT(findings_for(server.invite(game, "spectator")),
                HasSubstr("what a spectator can see"));
    EXPECT_EQ(server.as_host("GET /api/studies").as_array().size(), 0U);
}

TEST(ServedSearch, LeavesTheGameOpenWhileItThinks) {
    const Served server;
    OpenPage page = against_search(server, "raphia", "search:3");
    wait_for_thought(page);
    while (page.status.at("thinking") == 0.0) page.read();
    EXPECT_LT(page.status.at("thinking").to_number<double>(), 1);
    page.ask({{"type", "concede"}});
    EXPECT_TRUE(page.catch_up().status.at("thinking").is_null());
    EXPECT_EQ(page.step.at("progress").at("winner"), 0);
}

TEST(ServedSearch, PlaysAsItDoesAtTheTerminal) {
    const Served server;
    OpenPage page = against_search(server, "crossroads", "search:1");
    for (page.read(); page.step.at("progress").at("over") == false;) {
        if (page.status.at("prompt").is_null()) {
            page.read();
        } else {
            page.command("done");
        }
    }
    const std::string save =
        server.file(text_of(server.as_host("GET /api/games").at(0).at("id")) + ".jsonl");
    EXPECT_EQ(json_of("replay " + save).at("hash"),
              json_of("play crossroads --players search:1,human --seed 1", times(400, "done\n"))
                  .at("hash"));
}

TEST(ServedSearch, GivesAHintToTheSeatThatIsDecidingAlone) {
    const Served server;
    const Booked game = server.create("border-war", "friend");
    OpenPage player(server, game.token);
    const json::value hint = player.catch_up().ask({{"type", "hint"}});
    EXPECT_EQ(hint.at("units").at(0), "M1");
    EXPECT_EQ(player.refusal(order(text_of(hint.at("command")))), "accepted");
    EXPECT_EQ(
        OpenPage(server, server.invite(game, "spectator")).catch_up().refusal({{"type", "hint"}}),
        "a spectator can only watch");
    EXPECT_THAT(OpenPage(server, server.create("raphia", "umpire").token)
                    .catch_up()
                    .refusal({{"type", "hint"}}),
                HasSubstr("real table"));
}

}  // namespace
}  // namespace astragal::test
