#include <gmock/gmock.h>

#include "engine/local_engine.hpp"
#include "session/loading.hpp"
#include "support/duel.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const json::object shared_screen{{"mode", "shared"}};

std::string short_duel() {
    return replaced(duel, "turns = 12", "turns = 2");
}

std::string save_of(const LocalEngine& local, const json::value& game) {
    return local.store.read(string_at(game, "id") + ".jsonl").text;
}

/// Has the drill play the page's sides, until the game is over or the page is closed.
void delegate_all(LocalPage& page) {
    for (int acts = 0; !page->is_closed && page->progress.at("over") == false; ++acts) {
        ASSERT_LT(acts, 500);
        page.act({{"type", "delegate"}});
    }
}

TEST(EngineGames, ANewOneIsASaveAndABooking) {
    LocalEngine local;
    const json::value game = local.create(duel, shared_screen);
    const std::string id = string_at(game, "id");
    EXPECT_THAT(local.store.names(),
                testing::UnorderedElementsAre("host.key", id + ".jsonl", id + ".booking"));
    EXPECT_EQ(local.as_host("GET", "/api/games").at(0).at("title"), "Duel");

    LocalPage page(local, game);
    EXPECT_EQ(page->strengths, (std::map<std::string, std::int64_t>{{"R1", 4}, {"B1", 40}}));
    local.as_host("DELETE", "/api/games/" + id);
    EXPECT_TRUE(page->is_closed);
    EXPECT_THAT(local.store.names(), testing::ElementsAre("host.key"));
}

TEST(EngineGames, ACommandIsSavedAndReachesEveryOpenPage) {
    LocalEngine local;
    const json::value game = local.create(duel, shared_screen);
    LocalPage page(local, game);
    const LocalPage other(local, game);
    LocalPage gone(local, game);
    gone.close();
    const std::string before = page->log;

    EXPECT_THAT(page.command("hold B9"), HasSubstr("B9"));
    EXPECT_EQ(page.command("hold B1"), "accepted");
    EXPECT_THAT(save_of(local, game), HasSubstr(R"("command":"hold B1")"));
    EXPECT_NE(page->log, before);
    EXPECT_EQ(other->log, page->log);
    EXPECT_EQ(gone->log, before);
}

TEST(EngineGames, MessagesWaitForTheExecutorButAPingDoesNot) {
    LocalEngine local;
    LocalPage page(local, local.create(duel, shared_screen));
    page.post({{"type", "command"}, {"command", "hold B1"}});
    page.post({{"type", "undo"}});
    EXPECT_TRUE(page->answer.empty());
    page.post({{"type", "ping"}});
    EXPECT_EQ(page->answer.at("type"), "reply");

    // Both answer the same revision, so the one that comes second is stale.
    local.executor.run();
    EXPECT_EQ(page->answer.at("isStale"), true);
    EXPECT_EQ(page->status.at("canUndo"), true);
}

TEST(EngineGames, TheComputerAnswersUntilTheGameIsOver) {
    for (const char* computer : {"drill", "search:1"}) {
        LocalEngine local;
        const json::value game =
            local.create(short_duel(), {{"mode", "computer"}, {"computer", computer}, {"side", 0}});
        LocalPage page(local, game);
        delegate_all(page);
        const Session session = load_save({"save", save_of(local, game)}).session;
        EXPECT_TRUE(session.game().progress().over) << computer;
        EXPECT_GT(session.seats().back().decisions, 0U) << computer;
        EXPECT_EQ(page->search_progress.empty(), computer == std::string("drill"));
    }
}

TEST(EngineGames, ASearchShowsItsProgressByTheExecutorsClock) {
    const auto most_shown = [](std::chrono::seconds tick) {
        LocalEngine local;
        local.executor.tick = tick;
        LocalPage page(
            local, local.create(short_duel(), {{"mode", "computer"}, {"computer", "search:1"}}));
        delegate_all(page);
        double most = 0;
        for (const double share : page->search_progress) most = std::max(most, share);
        return most;
    };
    EXPECT_EQ(most_shown(std::chrono::seconds(0)), 0);
    EXPECT_GT(most_shown(std::chrono::seconds(1)), 0);
}

TEST(EngineGames, ASearchThatPausesAfterEveryPlayoutGivesTheSameGame) {
    const auto played = [](std::chrono::seconds tick) {
        LocalEngine local;
        local.executor.tick = tick;
        const json::value game =
            local.create(short_duel(), {{"mode", "computer"}, {"computer", "search:1"}});
        LocalPage page(local, game);
        delegate_all(page);
        return std::pair(save_of(local, game), local.executor.posted(Queue::searches));
    };
    const auto [whole, searches] = played(std::chrono::seconds(0));
    const auto [paused, slices] = played(std::chrono::seconds(1));
    EXPECT_EQ(paused, whole);
    EXPECT_GT(slices, 10 * searches);
}

TEST(EngineGames, AnUmpiresRollWaitsThroughARestart) {
    LocalEngine local;
    const json::value game = local.create(duel, {{"mode", "umpire"}});
    LocalPage first(local, game);
    ASSERT_EQ(first.command("correct B1 figures=30"), "accepted");
    ASSERT_EQ(first.command("shoot R1 B1"), "accepted");
    ASSERT_FALSE(first->status.at("wanted").is_null());

    local.store.cut_power();
    local.restart();
    LocalPage page(local, game);
    EXPECT_EQ(page->strengths.at("B1"), 30);
    EXPECT_EQ(page->status.at("wanted"), first->status.at("wanted"));
    EXPECT_THAT(save_of(local, game), Not(HasSubstr(R"("command":"shoot)")));
    // No die hits.
    EXPECT_EQ(page.act({{"type", "dice"}, {"answer", "=0"}}), "accepted");
    EXPECT_TRUE(page->status.at("wanted").is_null());
    EXPECT_EQ(page->strengths.at("B1"), 30);
    EXPECT_THAT(save_of(local, game), HasSubstr(R"("command":"shoot)"));
}

TEST(EngineGames, AnotherEngineGoesOnFromTheSameStore) {
    LocalEngine local;
    const std::string key = local.engine->host_key();
    const json::value game = local.create(duel, shared_screen);
    LocalPage first(local, game);
    ASSERT_EQ(first.command("hold B1"), "accepted");

    local.store.cut_power();
    local.restart();
    EXPECT_EQ(local.engine->host_key(), key);
    LocalPage page(local, game);
    EXPECT_EQ(page->log, first->log);
    EXPECT_EQ(page->status, first->status);
    EXPECT_EQ(page.act({{"type", "undo"}}), "accepted");
}

TEST(EngineGames, OnlyOneThatNobodyHasOpenLeavesMemory) {
    LocalEngine local;
    const json::value game = local.create(duel, shared_screen);
    LocalPage page(local, game);
    // A game that is still in memory does not notice that its save is damaged.
    local.store.write(string_at(game, "id") + ".jsonl", "");
    const auto status_after_idling = [&] {
        for (int period = 0; period < 2; ++period) local.engine->unload_idle_games();
        return local.ask({"GET", "/api/table", "", string_at(game, "token")}).status;
    };
    EXPECT_EQ(status_after_idling(), HttpStatus::ok);
    page.close();
    EXPECT_EQ(status_after_idling(), HttpStatus::conflict);
}

TEST(EngineStore, IsToldWhichSaveALinkOrARequestWillRead) {
    LocalEngine local;
    const json::value game = local.create(duel, shared_screen);
    const std::string id = string_at(game, "id");
    const std::string token = string_at(game, "token");
    const Engine& engine = *local.engine;
    EXPECT_EQ(engine.save_for(token), id + ".jsonl");
    using Names = std::vector<std::string>;
    EXPECT_EQ(engine.files_for({"GET", "/api/table", "", token}), Names{id + ".jsonl"});
    EXPECT_EQ(engine.files_for({"POST", "/api/games/" + id + "/backup"}), Names{id + ".jsonl"});
    EXPECT_EQ(engine.files_for({"DELETE", "/api/games/My~20game"}), Names{"My game.jsonl"});
    EXPECT_EQ(engine.files_for({"GET", "/api/games", "", engine.host_key()}), Names{});
}

TEST(EngineStore, AGameThatAnotherEngineHasWrittenIsOpenedAfresh) {
    LocalEngine local;
    const json::value game = local.create(duel, shared_screen);
    const LocalPage stale(local, game);
    const LocalPage bystander(local, local.create(duel, shared_screen));

    LocalEngine other;
    const std::vector<std::string> names{string_at(game, "id") + ".jsonl",
                                         string_at(game, "id") + ".booking"};
    for (const std::string& name : names) other.store.write(name, local.store.read(name).text);
    other.restart();
    LocalPage ahead(other, game);
    ASSERT_EQ(ahead.command("hold B1"), "accepted");
    for (const std::string& name : names) local.store.write(name, other.store.read(name).text);

    local.engine->notice_changes(names, "it has changed");
    local.executor.run();
    EXPECT_TRUE(stale->is_closed);
    EXPECT_EQ(stale->answer.at("error"), "it has changed");
    EXPECT_FALSE(bystander->is_closed);
    EXPECT_EQ(LocalPage(local, game)->log, ahead->log);
}

TEST(EngineStore, WhicheverWriteFailsNothingThatWasShownIsLost) {
    LocalEngine sound;
    const json::value whole = sound.create(short_duel(), shared_screen);
    LocalPage witness(sound, whole);
    const int before = sound.store.writes();
    delegate_all(witness);
    const int writes = sound.store.writes() - before;
    ASSERT_GT(writes, 10);

    for (int failing = 0; failing < writes; ++failing) {
        SCOPED_TRACE(failing);
        LocalEngine local;
        const json::value game = local.create(short_duel(), shared_screen);
        LocalPage first(local, game);
        local.store.fail_after(failing);
        delegate_all(first);
        ASSERT_TRUE(first->is_closed);
        EXPECT_THAT(string_at(first->answer, "error"),
                    testing::AllOf(HasSubstr("it is full"), Not(HasSubstr("private"))));

        local.store.cut_power();
        LocalPage page(local, game);
        EXPECT_THAT(page->log, StartsWith(first->log));
        delegate_all(page);
        EXPECT_EQ(save_of(local, game), save_of(sound, whole));
    }
}

TEST(EngineStore, AGameThatCannotBeWrittenGetsNoLink) {
    for (const int failing : {0, 1}) {
        LocalEngine local;
        local.store.fail_after(failing);
        EXPECT_THROW(local.create(duel, shared_screen), std::runtime_error);
        const json::array games = local.as_host("GET", "/api/games").as_array();
        // A save that was written without its booking is listed, for the host to seat or delete.
        ASSERT_EQ(std::ssize(games), failing);
        for (const json::value& game : games) EXPECT_EQ(game.at("token"), "");
    }
}

}  // namespace
}  // namespace astragal::test
