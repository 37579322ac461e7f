#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "engine/limits.hpp"
#include "engine/local_engine.hpp"
#include "support/duel.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

const json::object small_study{
    {"kind", "balance"}, {"scenario", "crossroads"}, {"games", 20}, {"seed", "4"}};

TEST(EngineRequests, AreCheckedForAddressKeyAndSize) {
    LocalEngine local;
    const json::value game = local.create(duel, {{"mode", "friend"}});
    const std::string host = local.engine->host_key();
    const std::string player = string_at(game, "token");
    const std::string invitation = "/api/games/" + string_at(game, "id") + "/invitations/second";
    using enum HttpStatus;
    for (const auto& [request, status] : std::vector<std::pair<Request, HttpStatus>>{
             {{"GET", "/api/catalogue"}, ok},
             {{"GET", "/api/nothing"}, not_found},
             {{"PUT", "/api/games", "", host}, method_not_allowed},
             {{"GET", "/api/games", "", player}, unauthorized},
             {{"GET", "/api/table", "", host}, unauthorized},
             {{"GET", "/api/table", "", player}, ok},
             {{"POST", "/api/games", "", host, "", "{"}, bad_request},
             {{"POST", "/api/table/odds", "", player, "", std::string(65'537, ' ')},
              content_too_large},
             // There is no server for a friend to reach.
             {{"GET", "/api/network", "", host}, conflict},
             {{"PUT", "/api/network", "", host, "", R"({"address": "192.168.1.5"})"}, conflict},
             {{"DELETE", "/api/network", "", host}, conflict},
             {{"POST", invitation, "", host}, conflict}}) {
        EXPECT_EQ(local.ask(request).status, status) << request.method << ' ' << request.path;
    }
    EXPECT_THROW(std::ignore = local.engine->connect(host), Rejection);
}

TEST(EngineRequests, GiveExactOdds) {
    // Two dice for 4+, so each kills half the time.
    const json::array strike{"attacker=hoplites", "attacker.figures=2", "attacker.front=2",
                             "defender=gauls",    "defender.figures=8", "defender.front=4",
                             "round=later"};
    const json::value odds = LocalEngine().answer(
        {.method = "POST",
         .path = "/api/rules/successors/odds",
         .body = json::serialize(json::object{{"procedure", "strike"}, {"arguments", strike}})});
    std::vector<double> chances;
    for (const json::value& each : odds.at("outcomes").at(0).at("chances").as_array())
        chances.push_back(each.at("chance").to_number<double>());
    EXPECT_THAT(chances, testing::Pointwise(testing::DoubleEq(), {0.25, 0.5, 0.25}));
}

TEST(EngineRequests, GiveHeavyOddsByAnErrandThatHasTheGamesHouseRules) {
    const std::string house = "melee.charging = 2";
    const json::array fight{"attacker=warband",
                            "defender=legionaries",
                            "attacker.supports=warband,warband",
                            "attacker.commander=3",
                            "defender.supports=legionaries,legionaries",
                            "defender.commander=3"};
    LocalEngine local;
    const json::value game = local.as_host("POST", "/api/games",
                                           {{"scenario", "watling-street"},
                                            {"mode", "umpire"},
                                            {"house", {{"name", "club.toml"}, {"text", house}}}});
    const auto ending = [&](const std::string& path, json::object call) {
        call["procedure"] = "fight";
        call["arguments"] = fight;
        call["effort"] = "full";
        return local.answer({"POST", path, "", string_at(game, "token"), "", json::serialize(call)})
            .at("outcomes")
            .at(0);
    };
    const json::value in_game = ending("/api/table/odds", {});
    EXPECT_EQ(local.executor.posted(Queue::slow_odds), 1);
    const std::string calculator = "/api/rules/hail-caesar/odds";
    EXPECT_EQ(in_game, ending(calculator, {{"house", {{"name", "club.toml"}, {"text", house}}}}));
    EXPECT_NE(in_game, ending(calculator, {}));
}

TEST(EngineRequests, AreTurnedAwayWhileTooManyWait) {
    LocalEngine local;
    std::map<HttpStatus, std::size_t> responses;
    for (std::size_t sent = 0; sent <= limits::requests_waiting; ++sent) {
        local.engine->handle({"GET", "/api/catalogue"},
                             [&](const Response& response) { ++responses[response.status]; });
    }
    local.executor.run();
    EXPECT_EQ(responses[HttpStatus::ok], limits::requests_waiting);
    EXPECT_EQ(responses[HttpStatus::unavailable], 1U);
    EXPECT_EQ(local.ask({"GET", "/api/catalogue"}).status, HttpStatus::ok);
}

TEST(EngineStudies, FindOnOneThreadWhatTheCommandLineDoesOnThree) {
    LocalEngine local;
    const std::string token =
        string_at(local.as_host("POST", "/api/studies", small_study), "token");
    const json::value study = local.answer({"GET", "/api/study", "", token});
    EXPECT_EQ(study.at("state"), "done");
    EXPECT_EQ(study.at("played"), 20);
    EXPECT_EQ(
        local.ask({"GET", "/api/study/games", "", token}).body,
        "\xEF\xBB\xBF" + run_line("balance crossroads --games 20 --seed 4 --threads 3 --csv").out);
}

TEST(EngineStudies, OfferAfterEachRoundWhatTheyWouldFindIfStoppedThere) {
    const json::object sweep{{"kind", "sweep"}, {"path", "turns"}, {"values", "3,6"}};
    const json::object compare{{"kind", "compare"}, {"other", "crossroads"}};
    for (json::object form : {json::object{{"kind", "balance"}}, sweep, compare}) {
        form.insert({{"scenario", "crossroads"}, {"games", 3}, {"seed", "4"}});
        const std::string brief =
            json::serialize(json::object{{"errand", "study"}, {"form", form}});
        std::vector<std::string> offered;
        const Response whole = run_errand(
            brief, {}, [](std::int64_t /*games*/) { return true; },
            [&](const auto& so_far) { offered.push_back(so_far().body); });
        ASSERT_GE(offered.size(), 4U) << whole.body;
        EXPECT_EQ(json::parse(whole.body).at("wasStopped"), false);

        // The last is of a study that has no game left to stop before.
        offered.pop_back();
        for (const std::string& interim : offered) {
            const std::int64_t played = json::parse(interim).at("played").as_int64();
            const auto watch = [&](std::int64_t games) { return games < played; };
            EXPECT_EQ(interim, run_errand(brief, {}, watch).body) << form << " after " << played;
        }
    }
}

TEST(EngineStudies, PlayNoGameOnceTheyHaveBeenStopped) {
    LocalEngine local;
    local.engine->stop_studies();
    local.as_host("POST", "/api/studies", small_study);
    const json::value study = local.as_host("GET", "/api/studies").at(0);
    EXPECT_EQ(study.at("state"), "stopped");
    EXPECT_EQ(study.at("played"), 0);
}

}  // namespace
}  // namespace astragal::test
