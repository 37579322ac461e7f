#include "conformance/subjects.hpp"
#include "lab/simulation.hpp"
#include "platform/read_file.hpp"
#include "platform/save_file.hpp"
#include "session/loading.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

constexpr Players mixed{{PlayerKind::random, PlayerKind::drill}};
constexpr std::uint64_t usual_seed = 11;

using Hashes = std::vector<std::uint64_t>;

/// The hash of the present position, and of each one after it.
Hashes play_to_the_end(Session& session) {
    Hashes hashes{session.game().hash()};
    while (const auto seat = session.seat_to_act()) {
        session.submit(*seat, session.decision(*seat));
        hashes.push_back(session.game().hash());
    }
    return hashes;
}

Hashes replayed(const std::string& save) {
    Hashes hashes;
    load_save({"save", save}, [&](const Session& session, const auto&) {
        hashes.push_back(session.game().hash());
    });
    return hashes;
}

/// The positions that a save of one version leads to by its changes, with no rule applied.
Hashes rebuilt(const std::string& save) {
    const auto lines = split(save, "\n");
    const SaveHeader header = decode_header(lines.front());
    const Opening opening = open_scenario(header.scenario, header.data,
                                          header.is_umpired ? Venue::table : Venue::screen);
    opening.game->restore(header.state);
    Hashes hashes{opening.game->hash()};
    for (std::size_t i = 1; i < lines.size(); ++i) {
        opening.game->restore(decode_entry(lines[i], static_cast<int>(i) + 1).changes);
        opening.game->upgrade(header.version);
        hashes.push_back(opening.game->hash());
    }
    return hashes;
}

std::string first_lines(const std::string& text, std::size_t count) {
    std::size_t end = 0;
    for (std::size_t line = 0; line < count; ++line) end = text.find('\n', end) + 1;
    return text.substr(0, end);
}

class EverySave : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] Session begin(Players players) const {
        Session session(open_scenario(scenario_called(GetParam())), players, usual_seed);
        session.keep_in(SaveFile::create(path, encode(session.header())));
        return session;
    }

    [[nodiscard]] Hashes record(Players players) const {
        std::filesystem::remove(path);
        Session session = begin(players);
        return play_to_the_end(session);
    }

    Scratch scratch;
    std::string path = scratch.path("game.jsonl");
};

TEST_P(EverySave, ReplaysToTheSameHashAfterEveryCommand) {
    for (const Players players : {drills, mixed}) {
        const Hashes played = record(players);
        EXPECT_EQ(replayed(contents_of(path)), played);
    }
}

TEST_P(EverySave, ItsChangesAloneGiveTheSamePositions) {
    for (const Players players : {drills, mixed}) {
        const Hashes played = record(players);
        EXPECT_EQ(rebuilt(contents_of(path)), played);
    }
}

TEST_P(EverySave, HoldsTheGameThatASimulationPlays) {
    const Opening opening = open_scenario(scenario_called(GetParam()));
    Log unheard;
    play_out(*opening.game, mixed, {usual_seed}, unheard);
    EXPECT_EQ(record(mixed).back(), opening.game->hash());
}

TEST_P(EverySave, GoesOnFromAnyLineToTheSameEnding) {
    // Each cut costs a whole game, so a long one is cut at a spread of lines.
    constexpr std::size_t most_cuts = 60;
    for (const Players players : {drills, mixed}) {
        const Hashes played = record(players);
        const std::string save = contents_of(path);
        for (std::size_t kept = 1; kept <= played.size(); kept += played.size() / most_cuts + 1) {
            LoadedSave loaded = load_save({"save", first_lines(save, kept)});
            ASSERT_TRUE(std::ranges::equal(play_to_the_end(loaded.session),
                                           std::span(played).subspan(kept - 1)))
                << "cut after line " << kept;
        }
    }
}

TEST_P(EverySave, ACutGameGoesOnToTheSameFile) {
    const std::size_t lines = record(mixed).size();
    const std::string cut = scratch.write("cut.jsonl", first_lines(contents_of(path), lines / 2));
    EXPECT_EQ(json_of("play " + cut), json_of("replay " + path));
    EXPECT_TRUE(contents_of(cut) == contents_of(path));
}

TEST_P(EverySave, UndoRestoresTheHashAndTheGameStillReplays) {
    Session session = begin(mixed);
    Hashes played{session.game().hash()};
    int undone = 0;
    while (const auto seat = session.seat_to_act()) {
        const std::uint64_t before = session.game().hash();
        const Command command = session.decision(*seat);
        const Session::Events events = session.submit(*seat, command);
        const std::uint64_t after = session.game().hash();
        played.push_back(after);
        try {
            session.undo(*seat);
        } catch (const InputError&) {
            ASSERT_EQ(session.game().hash(), after);
            continue;
        }
        ++undone;
        for (const Event& event : events) ASSERT_TRUE(!event.dice || event.dice->faces.empty());
        ASSERT_EQ(session.game().hash(), before);
        session.submit(*seat, command);
        played.insert(played.end(), {before, after});
    }
    EXPECT_GT(undone, 0);
    EXPECT_EQ(replayed(contents_of(path)), played);
    EXPECT_EQ(rebuilt(contents_of(path)), played);
}

TEST_P(EverySave, OfAnotherVersionOpensWhereItStoppedAndPlaysOn) {
    const Hashes played = record(drills);
    const std::string save = contents_of(path);
    const auto lines = split(save, "\n");
    const std::size_t kept = lines.size() / 2;
    SaveHeader header = decode_header(lines.front());
    ++header.version;  // Today's state under an earlier number would be upgraded.
    std::string old = encode(header);
    for (std::size_t i = 1; i < kept; ++i) {
        const int line = static_cast<int>(i) + 1;
        SaveEntry entry = decode_entry(lines[i], line);
        entry.command = "an order that today's rules lack";
        entry.hash = "0";
        old += encode(entry, line);
    }
    EXPECT_EQ(replayed(old).back(), played[kept - 1]);

    const std::string file = scratch.write("old.jsonl", old);
    EXPECT_EQ(json_of("play " + file), json_of("replay " + path));
    EXPECT_EQ(replayed(contents_of(file)), played);
}

INSTANTIATE_TEST_SUITE_P(Conformance, EverySave, each_scenario(), as_test_name);

// If a change to the rules fails this, raise the rule set's version. Leave the files as they are.
TEST(KeptSaves, OpenWhereTheyStoppedAndPlayOn) {
    int saves = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(ASTRAGAL_ROOT "/tests/conformance/saves")) {
        SCOPED_TRACE(file.path().string());
        LoadedSave loaded = load_save(read_file(file.path()));
        EXPECT_EQ(loaded.session.game().hash(), rebuilt(contents_of(file)).back());
        if (loaded.session.is_umpired()) {
            while (!loaded.session.game().progress().over)
                loaded.session.submit(0, loaded.session.game().parse("next"));
        } else {
            EXPECT_GT(play_to_the_end(loaded.session).size(), 1U);
        }
        EXPECT_EQ(loaded.session.game().fault(), std::nullopt);
        ++saves;
    }
    EXPECT_GT(saves, 0);
}

}  // namespace
}  // namespace astragal::test
