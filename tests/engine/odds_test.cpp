#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "engine/limits.hpp"
#include "engine/local_engine.hpp"

namespace astragal::test {
namespace {

constexpr std::string_view small_fight = "attacker=warband defender=legionaries";

/// Casualties come one at a time, over hundreds of rounds.
std::string vast_fight() {
    std::string words;
    for (const char* unit : {"attacker", "second", "third", "fourth", "defender"}) {
        words += fmt::format(
            "{0}=legionaries {0}.clash=1 {0}.sustained=1 {0}.stamina=30 {0}.save=2+ "
            "{0}.modifier=-10 {0}.saves.modifier=10 ",
            unit);
    }
    return words;
}

Request odds_request(std::string_view fight, json::object body = {}) {
    const std::vector<std::string_view> words = split(fight);
    body["procedure"] = "fight";
    body["arguments"] = json::array(words.begin(), words.end());
    return {.method = "POST", .path = "/api/rules/hail-caesar/odds", .body = json::serialize(body)};
}

TEST(EngineOdds, GiveOnlyTheOutcomeThatIsWanted) {
    LocalEngine local;
    for (const auto& [asked, given] : {std::pair{"winner", "winner"}, {"", "ending"}}) {
        const json::value odds = local.answer(odds_request(small_fight, {{"outcome", asked}}));
        EXPECT_EQ(odds.at("outcomes").as_array().size(), 1U);
        EXPECT_EQ(odds.at("outcomes").at(0).at("name"), given);
        EXPECT_EQ(odds.at("hasMore"), true);
    }
    EXPECT_EQ(local.answer(odds_request(small_fight)).at("hasMore"), false);
}

TEST(EngineOdds, HaveNoNoteOnARangeThatIsSound) {
    LocalEngine local;
    const Request shot{.method = "POST",
                       .path = "/api/rules/successors/odds",
                       .body = R"({"procedure": "shoot", "arguments": ["shooter=psiloi-bow",
                                   "shooter.figures=10", "shooter.front=5", "range=9"]})"};
    const json::value odds = local.answer(shot);
    EXPECT_TRUE(odds.at("notes").as_array().empty());
}

TEST(EngineOdds, NameWhatIsWrongWithTheOutcomes) {
    LocalEngine local;
    for (const auto& [body, cause] : std::map<std::string, std::string>{
             {R"({"outcome": "ronds"})", "rounds"},
             {R"({"together": []})", "two outcomes, not 0"},
             {R"({"together": ["rounds", "rounds"]})", "named twice"},
             {R"({"together": ["rounds", "ending"], "outcome": ""})", "cannot go with"}}) {
        const Response response =
            local.ask(odds_request(small_fight, json::parse(body).as_object()));
        EXPECT_EQ(response.status, HttpStatus::bad_request);
        EXPECT_THAT(response.body, testing::HasSubstr(cause));
    }
}

TEST(EngineOdds, AreEstimatedAtOnceAndInBoundedTimeOnAQuickEffort) {
    LocalEngine local;
    local.executor.tick = limits::quick_sample.time / 10;
    const json::value odds = local.answer(odds_request(
        vast_fight(), {{"effort", "quick"}, {"together", json::array{"ending", "rounds"}}}));
    EXPECT_EQ(local.executor.posted(Queue::slow_odds), 0);
    EXPECT_EQ(odds.at("sampled"), 10);
    EXPECT_EQ(odds.at("outcomes").at(1).at("isExact"), false);
    double sum = 0;
    for (const json::value& pair : odds.at("together").as_array())
        sum += pair.at("chance").to_number<double>();
    EXPECT_NEAR(sum, 1, 1e-9);
}

TEST(EngineOdds, AreAnErrandOnAFullEffort) {
    LocalEngine local;
    const json::value full =
        local.answer(odds_request(small_fight, {{"effort", "full"}, {"outcome", "winner"}}));
    EXPECT_EQ(local.executor.posted(Queue::slow_odds), 1);
    EXPECT_EQ(full, local.answer(odds_request(small_fight, {{"outcome", "winner"}})));
}

TEST(EngineOdds, FromStrangersTurnAwayNeitherAGameNorAPage) {
    LocalEngine local;
    const json::value game =
        local.as_host("POST", "/api/games", {{"scenario", "watling-street"}, {"mode", "umpire"}});
    std::map<HttpStatus, std::size_t> strangers;
    for (std::size_t sent = 0; sent <= limits::quick_odds_waiting; ++sent) {
        local.engine->handle(odds_request(small_fight),
                             [&](const Response& response) { ++strangers[response.status]; });
    }
    EXPECT_EQ(strangers[HttpStatus::unavailable], 1U);
    Request players = odds_request(small_fight);
    players.path = "/api/table/odds";
    players.bearer = string_at(game, "token");
    std::vector<HttpStatus> others;
    for (const Request& request : {players, Request{"GET", "/api/catalogue"}})
        local.engine->handle(request, [&](const Response& it) { others.push_back(it.status); });
    local.executor.run();
    EXPECT_THAT(others, testing::ElementsAre(HttpStatus::ok, HttpStatus::ok));
    EXPECT_EQ(local.executor.posted(Queue::game_odds), 1);
}

TEST(EngineOdds, AreAnsweredForEachAddressInTurn) {
    LocalEngine local;
    std::string answered;
    const auto ask_from = [&](char peer) {
        Request request = odds_request(small_fight);
        request.peer = {peer};
        local.engine->handle(request, [&answered, peer](const Response& response) {
            answered += response.status == HttpStatus::ok ? peer : '!';
        });
    };
    for (std::size_t sent = 0; sent <= limits::quick_odds_waiting; ++sent) ask_from('a');
    for (const char peer : {'b', 'b', 'c'}) ask_from(peer);
    local.executor.run();
    EXPECT_THAT(answered, testing::StartsWith("!abcabaa"));
    EXPECT_EQ(answered.size(), limits::quick_odds_waiting + 4);
}

TEST(EngineFailures, PutRunningOutOfMemoryInPlainWords) {
    const Response response = Response::failure(std::bad_alloc());
    EXPECT_EQ(response.status, HttpStatus::unavailable);
    EXPECT_EQ(json::parse(response.body).at("error"), "there is not enough memory to do that");
}

}  // namespace
}  // namespace astragal::test
