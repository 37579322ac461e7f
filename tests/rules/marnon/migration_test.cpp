#include <gmock/gmock.h>

#include "formats/source.hpp"
#include "platform/read_file.hpp"
#include "session/loading.hpp"

namespace astragal::marnon {
namespace {

/// Up to the line that starts so, or all of it.
Session kept(std::string_view name, std::string_view cut_at = "no line") {
    const Source save =
        read_file(fmt::format("{}/tests/conformance/saves/{}.jsonl", ASTRAGAL_ROOT, name));
    return load_save({save.name, save.text.substr(0, save.text.find(cut_at))}).session;
}

bool is_out_of_sight(const Game& game, std::string_view unit) {
    const UnitId id = game.scenario().names.find(unit, Side::first);
    const Picture picture = game.picture(Side::second);
    return std::ranges::count(picture.entries[index_of(id)].remarks, "out of sight",
                              &Remark::text) > 0;
}

// In both saves B7 is digging, B8 could be, and B1 wears armour.

TEST(MarnonMigration, MinersOfVersion1AreOnTheHiddenRoster) {
    EXPECT_TRUE(is_out_of_sight(kept("format-1-marnon").game(), "B7"));
}

TEST(MarnonMigration, TheRosterTellsNothingOfOrdersNotYetCarriedOut) {
    // By then B9 has been told to build, and the crew G6 to dig.
    const Session session = kept("format-1-marnon", R"({"line":25,)");
    EXPECT_TRUE(is_out_of_sight(session.game(), "B9"));
    EXPECT_FALSE(is_out_of_sight(session.game(), "G6"));
}

TEST(MarnonMigration, AtARealTableSoAreAllWhoMightBeDigging) {
    const Session session = kept("format-1-marnon-umpired");
    EXPECT_TRUE(is_out_of_sight(session.game(), "B7"));
    EXPECT_TRUE(is_out_of_sight(session.game(), "B8"));
    EXPECT_FALSE(is_out_of_sight(session.game(), "B1"));
}

}  // namespace
}  // namespace astragal::marnon
