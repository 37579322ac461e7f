#include <gmock/gmock.h>

#include "formats/source.hpp"
#include "platform/read_file.hpp"
#include "session/loading.hpp"

namespace astragal::classical_hack {
namespace {

std::string rest_of_idle_turn(Session& session) {
    std::string told;
    const int turn = session.game().progress().turn;
    while (session.game().progress().turn == turn) {
        const Game& game = session.game();
        const bool can_end = std::ranges::any_of(
            game.choices(*game.side_to_act()),
            [&](const Command& command) { return game.spell(command) == "done"; });
        for (const Event& event :
             session.submit(*session.seat_to_act(), game.parse(can_end ? "done" : "lead")))
            told += event.text;
    }
    return told;
}

TEST(SiegeMigration, CH23_ATowerOfVersion1KeepsItsCountForTheTurnOfTheSave) {
    // M22 moves on its ramp at line 48, in turn 2.
    const Source save =
        read_file(ASTRAGAL_ROOT "/tests/conformance/saves/format-1-classical-hack.jsonl");
    const std::string cut = save.text.substr(0, save.text.find(R"({"line":56,)"));
    Session session = load_save({"cut.jsonl", cut}).session;
    const auto lapses = testing::HasSubstr("M22 (Siege tower) has settled");
    EXPECT_THAT(rest_of_idle_turn(session), testing::Not(lapses));
    EXPECT_THAT(rest_of_idle_turn(session), lapses);
}

}  // namespace
}  // namespace astragal::classical_hack
