#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "server/served.hpp"
#include "support/duel.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const json::object undo{{"type", "undo"}};
const json::object back{{"type", "back"}};

json::object dice(const std::string& answer) {
    return {{"type", "dice"}, {"answer", answer}};
}

json::object own_dice(int side) {
    return {{"type", "own-dice"}, {"side", side}, {"on", true}};
}

double north_of(const json::value& stance) {
    return stance.at("at").at(1).to_number<double>();
}

/// The duel between two friends, at its first charge phase. With seed 1, Blue acts first.
class Friends : public testing::Test {
protected:
    void SetUp() override {
        blue.catch_up();
        red.catch_up();
    }

    /// Each ends his part in a phase, until `is_there`.
    void pass_until(const std::function<bool()>& is_there) {
        while (!is_there()) {
            (red.status.at("waitingFor") == 0 ? red : blue).command("done");
            SetUp();
        }
    }

    void pass_until_phase(const char* phase) {
        pass_until([&] { return red.step.at("progress").at("phase") == phase; });
    }

    void restart() {
        server.stop();
        server.start();
        red = OpenPage(server, game.token);
        blue = OpenPage(server, blue_token);
        SetUp();
    }

    Served server;
    Booked game = server.create(duel, "friend");
    std::string blue_token = server.invite(game, "second");
    OpenPage red{server, game.token};
    OpenPage blue{server, blue_token};
};

TEST_F(Friends, APhaseWithNothingToDecidePassesByItself) {
    EXPECT_EQ(red.step.at("progress").at("turn"), 1);
    EXPECT_EQ(red.step.at("progress").at("phase"), "charge");
}

TEST_F(Friends, ALinkActsForItsSeatAlone) {
    EXPECT_TRUE(red.status.at("prompt").is_null());
    EXPECT_THAT(red.refusal(order("done")), HasSubstr("for Blue to act"));
    EXPECT_THAT(red.refusal({{"type", "suggest"}}), HasSubstr("for Blue to act"));
    EXPECT_THAT(blue.refusal(order("hold R1")), HasSubstr("belongs to Red"));
    red.ask(own_dice(1));
    EXPECT_EQ(red.status.at("ownDice"), (json::array{true, false}));

    OpenPage spectator(server, server.invite(game, "spectator"));
    for (const json::object& act : {order("done"), own_dice(0), json::object{{"type", "concede"}},
                                    json::object{{"type", "delegate"}}})
        EXPECT_THAT(spectator.catch_up().refusal(act), HasSubstr("only watch"));
    blue.catch_up().command("hold B1");
    EXPECT_THAT(spectator.catch_up().refusal(undo), HasSubstr("nothing to undo"));
    EXPECT_THAT(red.catch_up().refusal(undo), HasSubstr("nothing to undo"));
    EXPECT_THAT(spectator.log, HasSubstr("Spears"));
}

TEST_F(Friends, ADoubleClickOrASecondTabActsOnce) {
    pass_until_phase("manoeuvre");
    OpenPage tab(server, blue_token);
    json::object advance = order("advance B1 1");
    advance["revision"] = tab.catch_up().status.at("revision");
    EXPECT_EQ(blue.refusal(advance), "accepted");
    EXPECT_EQ(blue.send(advance).at("isStale"), true);
    // The position is as it was, but the revision is not.
    blue.ask(undo);
    EXPECT_EQ(tab.send(advance).at("isStale"), true);
    EXPECT_EQ(north_of(tab.units.at("B1").at("piece")), 16);
}

TEST_F(Friends, ABadMessageIsNamedAndChangesNothing) {
    const json::object before = blue.status;
    EXPECT_THAT(blue.refusal({{"type", "comand"}}), HasSubstr("command"));
    EXPECT_THAT(blue.refusal({{"type", "command"}, {"command", 3}}), HasSubstr("expected text"));
    EXPECT_THAT(blue.refusal({{"type", "orders"}, {"units", json::array{"Z9"}}}), HasSubstr("Z9"));
    EXPECT_THAT(blue.refusal({{"type", "drag"}, {"command", "move B1"}, {"at", {1e300, 0}}}),
                HasSubstr("at: expected"));
    EXPECT_THAT(blue.refusal(dice("6")), HasSubstr("no roll"));
    blue.write(std::string(1000, '['));
    EXPECT_THAT(blue.read().at("error").as_string().c_str(), HasSubstr("not JSON"));
    EXPECT_EQ(blue.catch_up().status, before);
}

TEST_F(Friends, ADragStopsAtTheEndOfTheMoveAndSaysWhy) {
    pass_until_phase("manoeuvre");
    const json::value far = blue.ask({{"type", "drag"}, {"command", "move B1"}, {"at", {12, 7}}});
    EXPECT_NEAR(north_of(far.at("stance")), 10, 0.02);  // Hoplites move 6".
    EXPECT_FALSE(far.at("refusal").is_null());
    blue.command(far.at("command").as_string().c_str());
    EXPECT_NEAR(north_of(red.catch_up().units.at("B1").at("piece")), 10, 0.02);
}

TEST_F(Friends, AShotIsForecastAndThenShownWithItsAim) {
    pass_until_phase("shooting");
    const json::value orders = red.ask({{"type", "orders"}, {"units", json::array{"R1"}}});
    EXPECT_EQ(orders.at(0).at("command"), "shoot R1");
    EXPECT_EQ(orders.at(0).at("targets"), json::array{"B1"});
    const json::value preview = red.ask({{"type", "preview"}, {"command", "shoot R1 B1"}});
    const std::string call = json::serialize(preview.at("forecasts").at(0).at("call"));
    EXPECT_EQ(server.ask("POST /api/table/odds", game.token, call).status, 200);

    red.command("shoot R1 B1");
    EXPECT_THAT(blue.catch_up().bytes, HasSubstr(R"("aim":{"units":["R1"],"target":"B1"})"));
    EXPECT_THAT(red.refusal(undo), HasSubstr("stops at a roll"));
}

TEST_F(Friends, EachRollsHisOwnDiceAndARestartKeepsThem) {
    red.ask(own_dice(0));
    blue.catch_up().ask(own_dice(1));
    SetUp();
    pass_until([&] { return !red.status.at("wanted").is_null(); });
    EXPECT_EQ(red.status.at("wanted").at("isMine"), true);
    EXPECT_THAT(blue.refusal(dice("1")), HasSubstr("for Red to roll"));
    EXPECT_THAT(red.refusal(dice("7")), HasSubstr("7"));
    red.ask(dice("5"));
    EXPECT_THAT(blue.catch_up().refusal(back), HasSubstr("no going back"));

    const json::value revision = blue.status.at("revision");
    restart();
    EXPECT_EQ(blue.status.at("revision"), revision);
    blue.ask(dice("2"));
    EXPECT_THAT(red.catch_up().log, HasSubstr("Red rolls 5 for initiative.\nBlue rolls 2: Red"));
}

TEST_F(Friends, BothSeeThePhaseOfARollWhileItIsTyped) {
    red.ask(own_dice(0));
    SetUp();
    pass_until([&] { return !red.status.at("wanted").is_null(); });
    // The roll is for the initiative of the turn that is beginning.
    const json::value turn = blue.step.at("progress").at("turn");
    EXPECT_THAT(json::serialize(blue.status.at("wanted").at("events")),
                HasSubstr("Turn " + json::serialize(turn)));
    EXPECT_EQ(red.step.at("progress"), blue.step.at("progress"));
    EXPECT_EQ(OpenPage(server, blue_token).catch_up().step.at("progress").at("turn"), turn);
}

TEST_F(Friends, ARestartKeepsTheLinksThePositionAndUndo) {
    pass_until_phase("manoeuvre");
    blue.command("advance B1 2");
    const auto units = blue.units;
    const std::string log = blue.log;
    restart();
    EXPECT_EQ(blue.units, units);
    EXPECT_EQ(blue.log, log);
    blue.ask(undo);
    EXPECT_EQ(north_of(blue.units.at("B1").at("piece")), 16);
}

TEST_F(Friends, BothLogsAnnounceABackupAndALinkAskedForAgain) {
    EXPECT_THAT(blue.log, Not(HasSubstr("link")));
    server.ask("POST /api/games/" + game.id + "/backup", server.host_key());
    EXPECT_EQ(server.invite(game, "second"), blue_token);
    restart();
    for (const OpenPage* page : {&red, &blue}) {
        EXPECT_THAT(page->log, HasSubstr("downloaded a backup"));
        EXPECT_THAT(page->log, HasSubstr("asked again for the link of Blue"));
    }
}

TEST_F(Friends, EitherMayConcedeAtAnyTime) {
    red.ask({{"type", "concede"}});
    EXPECT_EQ(blue.catch_up().step.at("progress").at("winner"), 1);
    EXPECT_THAT(red.refusal(undo), HasSubstr("nothing to undo"));
    EXPECT_THAT(blue.refusal(order("done")), HasSubstr("over"));
    EXPECT_EQ(server.as_host("GET /api/games").at(0).at("winner"), 1);
}

TEST(Seats, NothingButTheBackupHoldsTheSeedOrAnotherLink) {
    const Served server;
    const std::string seed = "8675309112233";
    const json::value game =
        server.as_host("POST /api/games",
                       R"({"scenario": "crossroads", "mode": "friend", "seed": ")" + seed + "\"}");
    const Booked booked{game.at("id").as_string().c_str(), game.at("token").as_string().c_str()};
    OpenPage page(server, booked.token);
    page.catch_up().command("done");
    std::string seen = page.bytes + server.ask("GET /api/games", server.host_key()).body;
    for (const char* route : {"GET /api/table", "GET /api/table/replay", "GET /api/table/sheet"})
        seen += server.ask(route, booked.token).body;
    EXPECT_THAT(seen, Not(HasSubstr(seed)));
    EXPECT_THAT(seen, Not(HasSubstr(server.invite(booked, "second"))));
    EXPECT_THAT(server.ask("POST /api/games/" + booked.id + "/backup", server.host_key()).body,
                HasSubstr(seed));
}

TEST(Seats, AGameOfDelegatedPhasesEndsAndItsSaveReplays) {
    const Served server;
    const Booked game = server.create("crossroads", "computer");
    OpenPage page(server, game.token);
    while (page.catch_up().step.at("progress").at("over") == false) {
        page.ask({{"type", "delegate"}});
        // Or this test could outrun the limit on messages.
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    const json::object replayed = json_of("replay " + server.file(game.id + ".jsonl").string());
    EXPECT_EQ(replayed.at("over"), true);
    EXPECT_EQ(replayed.at("winner"), page.step.at("progress").at("winner"));
}

TEST(Seats, AnUmpireTakesBackDiceAndEvenTheEndOfTheBattle) {
    const Served server;
    OpenPage page(server, server.create(duel, "umpire").token);
    page.catch_up().command("shoot R1 B1");
    page.ask(back);
    EXPECT_TRUE(page.status.at("wanted").is_null());

    page.command("correct R1 figures=0");
    while (page.step.at("progress").at("over") == false) {
        page.ask(page.status.at("wanted").is_null() ? order("next") : dice("all"));
    }
    EXPECT_EQ(page.step.at("progress").at("winner"), 1);
    while (page.status.at("canUndo") == true) page.ask(undo);
    EXPECT_EQ(page.step.at("progress").at("over"), false);
    EXPECT_EQ(page.units.at("R1").at("strength"), 4);
}

}  // namespace
}  // namespace astragal::test
