#include "formats/scenario_file.hpp"
#include "platform/read_file.hpp"
#include "rules/age_of_magic/scripted_battle.hpp"
#include "session/loading.hpp"
#include "support/run.hpp"

namespace astragal::age_of_magic {
namespace {

/// The orders, answers and risks of the source's first turn, each risk with its dice.
constexpr auto first_turn = R"(defend A1 A4
shoot A4 D5
defend A2 A5
shoot A5 D3
shoot A6 D6
charge A7 D6
done
charge D5 A4
charge D3 A5
hit-and-run D6 A6
done
brace A1
counter-charge A2
aim D5 A4
evade D6
aim D6 A6
risk A7 4
risk D6 2
2 3 4 5
6 6
risk A4 2
3 2
risk D5 2
4 4
risk A5 3
4 4 4
risk A6 3
3 4 2
risk D6 2
6 6
risk D5 5
6 5 3 2 4
risk A1 2
3 1
risk D3 2
6 3
risk A2 4
6 2 1 3
risk A7 10
6 5 3 2 4 5 6 1 2 3
risk D6 2
4 3
)";

Open position_in(const Source& save) {
    return record_of(load_save(save).session.game());
}

Open position_after_the_first_turn() {
    const test::Scratch folder;
    const std::string save = folder.path("first.jsonl");
    test::run_line("play alexander-v-darius --players human,human --ask --seed 331 --save " + save,
                   first_turn);
    return position_in(find_source(save));
}

TEST(MagicFirstTurn, TheExamplesOrdersAndDiceLeaveItsStrengths) {
    const Open after = position_after_the_first_turn();
    std::vector<int> men;
    for (const Unit& unit : after.units) men.push_back(unit.men);
    EXPECT_EQ(men,
              (std::vector{1374, 1207, 1500, 484, 500, 460, 229, 2500, 2500, 1905, 2500, 110, 0}));
    EXPECT_EQ(after.turn, 2);
    EXPECT_EQ(after.phase, Phase::orders);
}

TEST(MagicFirstTurn, TheShippedSaveHoldsThatPosition) {
    EXPECT_TRUE(position_in(find_source("first-turn")) == position_after_the_first_turn());
}

// A save of other rules would open too, but with no working.
TEST(MagicFirstTurn, TheShippedSaveReplaysWithItsWorking) {
    EXPECT_THAT(test::run_line("replay first-turn").out, HasSubstr("That is 63% of 200 men"));
}

TEST(MagicFirstTurn, TheShippedSaveCanBePlayedOn) {
    const test::Scratch folder;
    const std::string save = folder.path("second.jsonl");
    const test::Ran ran = test::run_line("play first-turn --save " + save,
                                         "always all 2\ndone\nalways all 2\ndone\n");
    EXPECT_EQ(position_in(find_source(save)).turn, 3) << ran.out << ran.err;
}

}  // namespace
}  // namespace astragal::age_of_magic
