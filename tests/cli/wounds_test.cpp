#include <gmock/gmock.h>

#include "support/duel.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

const std::string gauls_on_elephants =
    "successors melee attacker=gauls attacker.figures=2 attacker.front=2 defender=elephants "
    "defender.figures=1 defender.front=1";

TEST(Wounds, SU28_AreNotCalledKillsInAFight) {
    // One hit, doubled on the charge (SU-26). The elephant's four kills find only two Gauls.
    EXPECT_TRUE(
        mentions(run_line("resolve " + gauls_on_elephants + " --dice 6,1").out,
                 {": 2 wounds.", "attacker.wounds  2", ": 2 kills.", "defender.kills   2"}));
    EXPECT_TRUE(mentions(run_line("odds " + gauls_on_elephants).out,
                         {"attacker.wounds: mean", "defender.kills: mean"}));
    EXPECT_TRUE(mentions(run_line("resolve " + gauls_on_elephants + " --ask").err,
                         {"Gauls: 2 dice, wounds on"}));
    EXPECT_EQ(
        json_of("resolve " + gauls_on_elephants + " --dice 6,1").at("result").at("attacker.kills"),
        2);
}

TEST(Wounds, SU28_AreNotCalledKillsInAGame) {
    const Scratch scratch;
    const std::string hunt =
        replaced(duel, R"("hoplites", figures = 40)", R"("elephants", figures = 2)");
    const Ran ran =
        run_line("play --players human,human --seed 1 " + scratch.write("hunt.toml", hunt),
                 times(8, "odds shoot archers spears\nshoot archers spears\nunits\ndone\n"));
    EXPECT_TRUE(mentions(ran.out, {"wounds: mean 1.33", "4 dice for 5+"}));
    EXPECT_THAT(ran.out, testing::Not(testing::HasSubstr("kill")));
}

TEST(Wounds, SU28_AnArmysElephantsCanTakeMoreThanOneEach) {
    // Raphia's two elephants have eight wounds.
    const Ran ran = run_with({"resolve", "successors", "shoot", "shooter=psiloi-bow",
                              "shooter.figures=3", "shooter.front=3", "target=KING’S ELEPHANTS",
                              "--army", "raphia:1", "--dice", "6,6,6"});
    EXPECT_TRUE(mentions(ran.out, {": 3 wounds."})) << ran.err;
}

}  // namespace
}  // namespace astragal::test
