#include "support/written_orders.hpp"

#include <set>

#include <gmock/gmock.h>

#include "server/served.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr auto alexanders_battle = "alexander-v-darius";

/// It has read all that it has been sent.
OpenPage settled_page(const Served& server, const std::string& token) {
    OpenPage page(server, token);
    page.catch_up();
    return page;
}

TEST(WrittenOrders, MakeNoDifferenceToWhatOthersAreSentUntilBothSidesAreDone) {
    std::set<std::string> before;
    std::set<std::string> after;
    for (const auto& plan : alexanders_plans) {
        const Served server;
        const Booked game = server.create(alexanders_battle, "friend");
        const std::string token = server.invite(game, "second");
        OpenPage alexander = settled_page(server, game.token);
        OpenPage darius = settled_page(server, token);
        OpenPage spectator = settled_page(server, server.invite(game, "spectator"));

        darius.catch_up().command("always all 2");
        darius.command("charge D5 A4");
        for (const std::string& command : plan) alexander.catch_up().command(command);
        darius.command("charge D3 A5");
        const auto pry = [&] {
            darius.catch_up().send({{"type", "suggest"}});
            darius.send({{"type", "orders"}, {"units", {"D6"}}});
            darius.send({{"type", "preview"}, {"command", "charge D6 A7"}});
            EXPECT_NE(darius.refusal(order("stand A7")), "accepted");
            EXPECT_NE(darius.refusal(order("brace D3")), "accepted");
        };
        pry();
        alexander.catch_up().command("done");
        pry();
        before.insert(darius.bytes + spectator.catch_up().bytes +
                      settled_page(server, token).bytes +
                      server.ask("GET /api/table/replay", token).body +
                      server.ask("GET /api/table/sheet", token).body);
        darius.command("done");
        after.insert(darius.log);
    }
    EXPECT_EQ(before.size(), 1U);
    EXPECT_EQ(after.size(), alexanders_plans.size());
}

TEST(WrittenOrders, CanBeFinishedByEitherSideFirst) {
    const Served server;
    const Booked game = server.create(alexanders_battle, "friend");
    OpenPage alexander = settled_page(server, game.token);
    OpenPage darius = settled_page(server, server.invite(game, "second"));
    EXPECT_EQ(alexander.catch_up().status.at("waitingFor"), 0);
    EXPECT_EQ(darius.status.at("waitingFor"), 1);
    darius.command("done");
    EXPECT_TRUE(darius.status.at("prompt").is_null());
    EXPECT_THAT(darius.refusal(order("charge D3 A5")), HasSubstr("for Alexander to act"));
    alexander.catch_up().command("done");
    EXPECT_EQ(alexander.step.at("progress").at("turn"), 2);
}

TEST(WrittenOrders, OfTheComputerComeFirstSoThatAPersonCanUndoHis) {
    const Served server;
    OpenPage alexander = settled_page(server, server.create(alexanders_battle, "computer").token);
    EXPECT_THAT(alexander.log, HasSubstr("The orders of Darius are written."));
    EXPECT_THAT(alexander.bytes, Not(HasSubstr("is to ")));
    alexander.command("charge A7 D6");
    EXPECT_EQ(alexander.refusal({{"type", "undo"}}), "accepted");
}

TEST(WrittenOrders, HideASharedScreenOnlyUntilTheyAreRevealed) {
    const Served server;
    OpenPage screen = settled_page(server, server.create(alexanders_battle, "shared").token);
    screen.command("shoot A5 D3");
    screen.bytes.clear();
    screen.command("done");
    EXPECT_EQ(screen.status.at("secretsOf"), 1);
    EXPECT_THAT(screen.bytes, Not(HasSubstr("shoot at")));
    screen.command("done");
    EXPECT_TRUE(screen.status.at("secretsOf").is_null());
    EXPECT_EQ(screen.status.at("prompt").at("gamble").at("command"), "risk A5");
}

TEST(GameMaster, AloneMayEditOrAllowARiskAboveTheCap) {
    const Served server;
    const json::object edits{{"type", "tasks"}, {"units", {"A5"}}};
    for (const std::string mode : {"shared", "master"}) {
        const bool is_master = mode == "master";
        OpenPage screen = settled_page(server, server.create(alexanders_battle, mode).token);
        EXPECT_EQ(screen.ask(edits).as_array().size(), is_master ? 1U : 0U);
        for (const char* command : {"shoot A5 D3", "done", "done"}) screen.command(command);
        EXPECT_THAT(screen.refusal(order("risk A5 9")), HasSubstr("AM-3"));
        for (const char* command : {"edit A5 men=400", "conditions wind=windy", "allow A5 9"})
            EXPECT_EQ(screen.refusal(order(command)),
                      is_master ? "accepted" : "that is for a game master");
    }
}

TEST(GameMaster, SeesBothSidesOrdersAndKeepsHisEditsOverARestart) {
    Served server;
    const Booked game = server.create(alexanders_battle, "master");
    OpenPage master = settled_page(server, game.token);
    for (const char* command : {"edit A7 men=111", "charge A7 D6", "done", "charge D5 A4"})
        master.command(command);
    server.stop();
    server.start();
    master = settled_page(server, game.token);
    EXPECT_EQ(master.units.at("A7").at("strength"), 111);
    EXPECT_THAT(master.log, HasSubstr("A7 (Heavy cavalry) is to charge"));
    EXPECT_THAT(master.log, HasSubstr("D5 (Cataphracts) is to charge"));
    EXPECT_THAT(settled_page(server, server.invite(game, "spectator")).log,
                Not(HasSubstr("is to charge")));
}

TEST(GameMaster, IsRefusedForRulesThatHaveNone) {
    const Served server;
    EXPECT_THAT(server
                    .ask("POST /api/games", server.host_key(),
                         R"({"scenario": "raphia", "mode": "master"})")
                    .error(),
                HasSubstr("no game master"));
}

TEST(ShippedSave, GoesOnInANewGame) {
    const Served server;
    const json::value game = server.as_host(
        "POST /api/games", R"({"save": "first-turn", "mode": "computer", "side": 1})");
    const OpenPage darius = settled_page(server, text_of(game.at("token")));
    EXPECT_EQ(darius.step.at("progress").at("turn"), 2);
    EXPECT_EQ(darius.units.at("D3").at("strength"), 1905);
}

TEST(AdviceRoute, GivesWhatTheCommandDoes) {
    const Served server;
    const Answer answer = server.ask("POST /api/rules/age-of-magic/advice", "",
                                     R"({"procedure": "rally", "arguments": ["basic=6"]})");
    // One die needs a 5 or 6.
    EXPECT_NEAR(answer.json().at("prospects").at(0).at("mean").to_number<double>(), 1.0 / 3, 1e-12);
    EXPECT_EQ(answer.json(), json_of("advise age-of-magic rally basic=6"));
}

}  // namespace
}  // namespace astragal::test
