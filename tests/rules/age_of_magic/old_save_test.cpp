#include "base/tree_reader.hpp"
#include "platform/read_file.hpp"
#include "rules/age_of_magic/scripted_battle.hpp"
#include "session/loading.hpp"

namespace astragal::age_of_magic {
namespace {

/// A real table in the middle of a melee phase. D3 and A2 have been fighting since the last turn.
/// In this one D5 has caught A4, A2 has fought D2, and A3 has fought D4 and D6.
LoadedSave table_of_version_2() {
    return load_save(read_file(ASTRAGAL_ROOT "/tests/rules/age_of_magic/version-2-table.jsonl"));
}

TEST(MagicOldSave, ATableStillOwesTheMeleeThatItHadNotFought) {
    EXPECT_THAT(table_of_version_2().session.game().prompt(red).dues,
                testing::ElementsAre(
                    testing::Field(&Due::text, "Melee: D3 (Spearmen 3) and A2 (Phalanx 2)")));
}

TEST(MagicOldSave, AM18_AnEvaderThatWasCaughtIsStillStruckInTheRear) {
    const LoadedSave loaded = table_of_version_2();
    const Game& game = loaded.session.game();
    EXPECT_THAT(game.forecast(red, game.parse("melee D5 A4")).front().call.arguments,
                testing::IsSupersetOf({"charging=true", "facing=rear"}));
}

TEST(MagicOldSave, AM26_TheMeleesThatWereFoughtHaveTheirWinners) {
    LoadedSave loaded = table_of_version_2();
    loaded.session.submit(0, loaded.session.game().parse("next"));
    const Game& game = loaded.session.game();
    const Open after = with_changes(Open{}, game.state());
    EXPECT_TRUE(after.units[game.scenario().names.find("A2")].has_won) << "324 against 25";
    EXPECT_FALSE(after.units[game.scenario().names.find("D2")].has_won);
}

}  // namespace
}  // namespace astragal::age_of_magic
