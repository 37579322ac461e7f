#include <set>

#include <gmock/gmock.h>

#include "server/served.hpp"
#include "support/mines.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;
using testing::Not;

int turn_of(const OpenPage& page) {
    return page.step.at("progress").at("turn").to_number<int>();
}

/// Marnon Castle between two friends. The garrison pries at every chance, and follows its drill.
class WatchedSiege {
public:
    explicit WatchedSiege(const std::vector<std::string>& plan) {
        catch_up();
        besiegers.command("buy mining-tools 20");
        play_until(1);
        for (const std::string& command : plan)
            besiegers.ask(command == "undo" ? json::object{{"type", "undo"}} : order(command));
    }

    void play_until(int turn) {
        for (catch_up(); turn_of(spectator) < turn; catch_up()) {
            if (besiegers.status.at("waitingFor") == 0) {
                besiegers.command("done");
            } else {
                pry();
                garrison.command(text_of(garrison.ask({{"type", "suggest"}}).at("command")));
            }
        }
    }

    /// All that a link has been sent, and all that it would get on opening its pages afresh.
    [[nodiscard]] std::string all_sent_to(const OpenPage& page, const std::string& token) const {
        return page.bytes + OpenPage(server, token).catch_up().bytes +
               server.ask("GET /api/table/replay", token).body +
               server.ask("GET /api/table/sheet", token).body;
    }

    Served server;
    Booked game = server.create("marnon-castle", "friend");
    std::string garrisons_token = server.invite(game, "second");
    std::string spectators_token = server.invite(game, "spectator");
    OpenPage besiegers = opened(game.token);
    OpenPage garrison = opened(garrisons_token);
    OpenPage spectator = opened(spectators_token);

private:
    /// One at a time, so that each hears of the others' coming in the same order.
    [[nodiscard]] OpenPage opened(const std::string& token) const {
        OpenPage page(server, token);
        page.catch_up();
        return page;
    }

    void catch_up() {
        for (OpenPage* page : {&besiegers, &garrison, &spectator}) page->catch_up();
    }

    void pry() {
        garrison.send({{"type", "orders"}, {"units", {"G6"}}});
        for (const char* command :
             {"dig G6 32 12", "dig G6 40 30 2", "listen G2", "attack G2 B7", "shoot G4 B8"})
            garrison.send({{"type", "preview"}, {"command", command}});
        for (const char* refused : {"halt B7", "halt B8", "dig B7 30 43", "dig G6 30 99"})
            EXPECT_NE(garrison.refusal(order(refused)), "accepted");
    }
};

TEST(SecretMines, MakeNoDifferenceToWhatTheGarrisonAndSpectatorsAreSent) {
    std::set<std::string> to_besiegers;
    std::set<std::string> to_garrison;
    std::set<std::string> to_spectators;
    for (const auto& plan : secret_plans) {
        WatchedSiege siege(plan);
        siege.play_until(13);
        to_besiegers.insert(siege.besiegers.bytes);
        to_garrison.insert(siege.all_sent_to(siege.garrison, siege.garrisons_token));
        to_spectators.insert(siege.all_sent_to(siege.spectator, siege.spectators_token));
    }
    EXPECT_EQ(to_besiegers.size(), secret_plans.size());
    EXPECT_EQ(to_garrison.size(), 1U);
    EXPECT_EQ(to_spectators.size(), 1U);
}

TEST(SecretMines, AreKeptOverARestartAndShownInTheReplayOnceTheGameIsOver) {
    WatchedSiege siege(secret_plans.front());
    siege.play_until(3);
    siege.server.stop();
    siege.server.start();
    OpenPage besiegers(siege.server, siege.game.token);
    OpenPage garrison(siege.server, siege.garrisons_token);
    const auto replay = [&] {
        return siege.server.ask("GET /api/table/replay", siege.spectators_token).body;
    };
    EXPECT_THAT(besiegers.catch_up().log, HasSubstr("(Sappers) digs"));
    EXPECT_THAT(garrison.catch_up().bytes + replay(), Not(HasSubstr("(Sappers) digs")));

    besiegers.catch_up().ask({{"type", "concede"}});
    EXPECT_THAT(replay(), HasSubstr("(Sappers) digs"));
    EXPECT_THAT(replay(), HasSubstr(R"("kind":"tunnel")"));
}

TEST(SecretMines, LeaveASharedScreenWhenItChangesHands) {
    const Served server;
    OpenPage screen(server, server.create("marnon-castle", "shared").token);
    screen.catch_up().command("buy mining-tools 20");
    while (turn_of(screen) == 0) screen.command("done");
    screen.command("dig B7 30 43");
    EXPECT_EQ(screen.status.at("secretsOf"), 0);
    EXPECT_THAT(screen.bytes, HasSubstr(R"("kind":"plot")"));

    screen.bytes.clear();
    screen.command("done");
    EXPECT_EQ(screen.status.at("secretsOf"), 1);
    EXPECT_THAT(screen.bytes, HasSubstr(R"("isFresh":true)"));
    for (const char* secret : {R"("kind":"plot")", "is to dig", R"("secretOf":0)"})
        EXPECT_THAT(screen.bytes, Not(HasSubstr(secret)));
}

TEST(SecretMines, AreNotSeenFromAnotherBrowserWithoutTheirOwnerBeingTold) {
    Served server;
    const Booked game = server.create("marnon-castle", "friend");
    const std::string token = server.invite(game, "second");
    const auto open_in = [&](const std::string& browser) {
        OpenPage page(server, token,
                      {{"Sec-WebSocket-Protocol", "astragal, " + token + ", page." + browser}});
        page.catch_up();
        return page;
    };
    const std::string warning = "Another page has opened the seat of Garrison";
    OpenPage host(server, game.token);
    OpenPage phone = open_in("phone");
    EXPECT_THAT(open_in("phone").log, Not(HasSubstr(warning)));

    open_in("laptop");
    EXPECT_THAT(phone.catch_up().log, HasSubstr(warning));
    EXPECT_THAT(host.catch_up().log, Not(HasSubstr(warning)));
    server.stop();
    server.start();
    phone = open_in("phone");
    EXPECT_THAT(std::exchange(phone.log, ""), HasSubstr(warning));

    // A replay has the same secrets. A notice is not repeated until the game has moved on.
    OpenPage(server, game.token).catch_up().command("done");
    const auto log_after_replay_in = [&](const std::string& browser) {
        server.ask("GET /api/table/replay", token, "", {{"Astragal-Browser", browser}});
        return phone.catch_up().log;
    };
    EXPECT_THAT(log_after_replay_in("phone"), Not(HasSubstr(warning)));
    EXPECT_THAT(log_after_replay_in("tablet"), HasSubstr(warning));
}

/// Marnon Castle on a real table, on its first turn, with each player at his own phone.
class UmpiredSiege : public testing::Test {
protected:
    void SetUp() override {
        for (OpenPage* page : {&umpire, &garrison, &besiegers}) page->catch_up();
        EXPECT_THAT(besiegers.bytes, HasSubstr("Besiegers: 0 of 40 points are spent."));
        besiegers.command("buy mining-tools=10");
        for (const int side : {0, 1})
            umpire.catch_up().ask({{"type", "own-dice"}, {"side", side}, {"on", false}});
        while (turn_of(umpire) == 0) umpire.command("next");
        for (OpenPage* page : {&umpire, &garrison, &besiegers}) page->catch_up();
    }

    Served server;
    Booked game = server.create("marnon-castle", "umpire");
    OpenPage umpire{server, game.token};
    OpenPage besiegers{server, server.invite(game, "first")};
    OpenPage garrison{server, server.invite(game, "second")};
};

TEST_F(UmpiredSiege, AMineIsPlottedOnItsPlayersPhoneAlone) {
    const std::string dig = "dig B7 x=30 y=43";
    EXPECT_THAT(umpire.refusal(order(dig)), HasSubstr("a secret of Besiegers"));
    EXPECT_THAT(garrison.refusal(order(dig)), HasSubstr("a secret of Besiegers"));
    EXPECT_THAT(besiegers.refusal(order("next")), HasSubstr("for the umpire"));

    // Whether there is a mine to stop is a secret too.
    const auto answers_to = [](OpenPage& page) {
        return json::array{page.refusal(order("stop B7")),
                           page.ask({{"type", "tasks"}, {"units", {"B7"}}}), page.status,
                           page.step};
    };
    const json::array before{answers_to(umpire), answers_to(garrison)};
    besiegers.command(dig);
    EXPECT_EQ((json::array{answers_to(umpire), answers_to(garrison)}), before);
}

TEST_F(UmpiredSiege, AMineStandsWhenTheUmpireTakesBackAnEarlierRuling) {
    const json::value strength = umpire.units.at("B1").at("strength");
    umpire.command("correct B1 figures=1");
    besiegers.catch_up().command("dig B7 x=30 y=43");
    const json::object digging = besiegers.units.at("B7");
    umpire.ask({{"type", "undo"}});

    server.stop();
    server.start();
    OpenPage again(server, server.invite(game, "first"));
    EXPECT_EQ(again.catch_up().units.at("B1").at("strength"), strength);
    EXPECT_EQ(again.units.at("B7"), digging);
    EXPECT_THAT(again.log, Not(HasSubstr("cancelled")));
    EXPECT_THAT(umpire.bytes + OpenPage(server, game.token).catch_up().bytes +
                    server.ask("GET /api/table/replay", game.token).body,
                Not(HasSubstr("dig B7")));
}

TEST_F(UmpiredSiege, AMineIsCancelledInSoManyWordsWhenItsTurnIsTakenBack) {
    umpire.command("next");
    const json::object idle = besiegers.catch_up().units.at("B7");
    besiegers.command("dig B7 x=30 y=43");
    umpire.ask({{"type", "undo"}});
    EXPECT_THAT(besiegers.catch_up().log, HasSubstr("is cancelled: it was given in turn 2"));
    EXPECT_EQ(besiegers.units.at("B7"), idle);
}

TEST_F(UmpiredSiege, AMineIsCancelledInSoManyWordsWhenWhatItRestedOnIsTakenBack) {
    umpire.command("show B7");
    umpire.command("hide B7");
    besiegers.catch_up().command("dig B7 x=30 y=43");
    umpire.ask({{"type", "undo"}});
    EXPECT_THAT(besiegers.catch_up().log, HasSubstr("is cancelled: the umpire must first put B7"));
}

TEST_F(UmpiredSiege, MinersWhomTheUmpireSetsToOtherWorkAreANoticeToTheirPlayer) {
    besiegers.command("dig B7 x=30 y=43");
    umpire.command("build B7");
    const json::value told = besiegers.catch_up().step.at("events").at(1);
    EXPECT_EQ(told.at("kind"), "notice");
    EXPECT_THAT(text_of(told.at("text")), HasSubstr("stops digging"));
    EXPECT_THAT(umpire.log, Not(HasSubstr("digging")));
}

TEST_F(UmpiredSiege, ACollapseIsAnnouncedToAll) {
    EXPECT_THAT(besiegers.refusal(order("dig B7 mouth-x=30 mouth-y=41 x=30 y=43")),
                HasSubstr("MA-42"));
    // Ten men dig 2.5" a turn, and the wall's face is 32" away.
    besiegers.command("dig B7 mouth-x=30 mouth-y=10 x=30 y=43");
    for (int turn = 1; turn <= 12; ++turn) umpire.command("next");
    EXPECT_THAT(umpire.log + garrison.catch_up().log, Not(HasSubstr("dig")));
    umpire.command("next");
    for (OpenPage* page : {&umpire, &garrison, &besiegers})
        EXPECT_THAT(page->catch_up().log, HasSubstr("of W5 (South wall, west) comes down"));
}

}  // namespace
}  // namespace astragal::test
