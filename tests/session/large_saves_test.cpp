#include <gmock/gmock.h>

#include "base/text.hpp"
#include "platform/read_file.hpp"
#include "session/loading.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

/// Hoplites in line abreast, so many a side.
std::string phalanxes(int units) {
    const auto side = [&](const char* name, const char* edge, int y) {
        std::string text =
            fmt::format("[[sides]]\nname = '{}'\nedge = '{}'\nunits = [\n", name, edge);
        for (int unit = 0; unit < units; ++unit)
            text += fmt::format("{{ troop = 'hoplites', figures = 8, at = [{}, {}] }},\n",
                                5 + 5 * unit, y);
        return text + "]\n";
    };
    return "rules = 'successors'\ntitle = 'Lines'\ntable = { width = 600, depth = 48 }\n" +
           side("Red", "south", 6) + side("Blue", "north", 42);
}

/// A drill game in which each command that can be is first given and taken back.
class LargeSave : public testing::Test {
protected:
    LargeSave() {
        session.keep_in(save);
        while (session.lines() < 400 || !session.can_undo(session.last_seat())) {
            const std::size_t seat = *session.seat_to_act();
            const Command command = session.decision(seat);
            session.submit(seat, command);
            if (!session.can_undo(seat)) continue;
            session.undo(seat);
            session.submit(seat, command);
        }
    }

    Session session{
        open_scenario({"lines.toml", phalanxes(70)}), {{PlayerKind::drill, PlayerKind::drill}}, 1};
    std::string save = encode(session.header());
};

TEST_F(LargeSave, IsSkimmedToTheSamePositionAndCanStillBeUndone) {
    ASSERT_GT(stride_of(session.game()), 1);
    Session loaded = load_save({"save", save}).session;
    EXPECT_EQ(loaded.game().hash(), session.game().hash());
    loaded.undo(loaded.last_seat());
    session.undo(session.last_seat());
    EXPECT_EQ(loaded.game().hash(), session.game().hash());
}

TEST_F(LargeSave, ThatPartsFromItsGameIsRefusedWithinAFewLines) {
    const std::size_t second_line = save.find('\n') + 1;
    SaveHeader header = decode_header(save.substr(0, second_line));
    header.state.find("clock")->set("turn", {std::int64_t{3}});
    const std::string forged = encode(header) + save.substr(second_line);
    // With 140 units, every seventh hash is compared.
    EXPECT_THAT(
        [&] { load_save({"save", forged}); },
        testing::ThrowsMessage<InputError>(testing::HasSubstr("line 7: the save is damaged")));
}

TEST(Stride, IsOneForEveryShippedScenario) {
    for (const ShippedScenario& scenario : shipped_scenarios())
        EXPECT_EQ(stride_of(*open_scenario(find_source(scenario.name)).game), 1) << scenario.name;
}

}  // namespace
}  // namespace astragal::test
