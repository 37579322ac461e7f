#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "engine/exchange.hpp"
#include "engine/games/replay.hpp"
#include "formats/scenario_file.hpp"
#include "formats/source.hpp"
#include "platform/read_file.hpp"
#include "server/served.hpp"
#include "session/loading.hpp"

namespace astragal::test {
namespace {

std::string drill_game_of(const std::string& scenario) {
    const Scratch scratch;
    const std::string path = scratch.path("game.jsonl");
    run_with({"play", scenario, "--seed", "1", "--save", path, "--json"});
    return read_file(path).text;
}

/// What the terminal would be told, a line for each event.
std::string story_of(const std::string& save) {
    std::string story;
    load_save({"save", save}, [&](const Session& /*session*/, const Session::Events& events) {
        for (const Event& event : events) story += event.text + '\n';
    });
    return story;
}

std::string texts_of(const json::value& entries) {
    std::string texts;
    for (const json::value& entry : entries.as_array()) texts += text_of(entry.at("text")) + '\n';
    return texts;
}

TEST(LongGame, HasAllOfItsLogWithinReachOfAPage) {
    const std::string save = drill_game_of("watling-street");
    const Served server;
    OpenPage page(server, text_of(server.as_host("POST /api/uploads", save).at("token")));
    std::string log = page.catch_up().log;
    auto earlier = page.step.at("earlier").to_number<std::size_t>();
    ASSERT_GT(earlier, 300U);
    while (earlier > 0) {
        const json::value entries = page.ask({{"type", "log"}, {"before", earlier}});
        log.insert(0, texts_of(entries));
        earlier -= entries.as_array().size();
    }
    EXPECT_EQ(log, story_of(save));
    EXPECT_THAT(page.refusal({{"type", "log"}, {"before", -1}}), testing::HasSubstr("before"));
}

TEST(Replay, IsGivenUpOnceItsClientHasGone) {
    const std::stop_source hang_up;
    const Request request{.hang_up = hang_up.get_token()};
    int lines = 0;
    const auto at_each_line = [&] {
        if (++lines == 3) hang_up.request_stop();
        request.require_awaited();
    };
    EXPECT_THROW(replay_of({"save", drill_game_of("crossroads")}, {}, Audience(), at_each_line),
                 InputError);
    EXPECT_EQ(lines, 3);
}

TEST(Replay, TellsEverythingOnceAndOnePhaseToAStep) {
    for (const ShippedScenario& scenario : shipped_scenarios()) {
        const std::string save = drill_game_of(scenario.name);
        const protocol::Replay replay =
            replay_of({"save", save}, {}, Audience::all_knowing(), [] {});
        std::string story;
        for (const protocol::Json<protocol::Step>& written : replay.steps) {
            const json::value step = json::parse(written.text);
            story += texts_of(step.at("events"));
            const json::array& events = step.at("events").as_array();
            for (std::size_t at = 1; at < events.size(); ++at)
                ASSERT_EQ(events[at].at("kind"), "step") << scenario.name << events;
        }
        EXPECT_EQ(story, story_of(save)) << scenario.name;
        EXPECT_EQ(json::parse(replay.steps.back().text).at("progress").at("over"), true);
    }
}

}  // namespace
}  // namespace astragal::test
