#include <boost/json.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/refusal.hpp"

namespace astragal::classical_hack {
namespace {

using test::is_refused;

/// The outcomes named, as "2 35".
std::string resolved(const std::string& call, const std::string& dice, const std::string& names) {
    const auto answer =
        test::json_of(fmt::format("resolve classical-hack {} --dice {}", call, dice));
    std::vector<std::string> values;
    for (const auto name : split(names)) values.push_back(serialize(answer.at("result").at(name)));
    return fmt::format("{}", fmt::join(values, " "));
}

double chance_of(const std::string& call, const std::string& outcome) {
    return test::json_of("odds classical-hack " + call)
        .at("odds")
        .at(outcome)
        .at("true")
        .to_number<double>();
}

std::string shot_chance(const std::string& keys) {
    return resolved("shoot " + keys, "00", "chance");
}

/// Eight figures a side.
std::string factors(const std::string& keys) {
    return resolved(
        "melee attacker=macedonian attacker.figures=8 defender=persian defender.figures=8 " + keys,
        "00,00", "attacker.factor defender.factor");
}

std::string morale(const std::string& keys) {
    return resolved("morale " + keys, "1,1", "factor");
}

TEST(SiegeRolls, CH4_AHalfAndAQuarterOfTheChanceEachKillOneMore) {
    // 14 times 5 is 70, whose half is 35 and quarter 17.5.
    const std::string blow =
        "strike attacker=macedonian attacker.figures=5 defender=persian defender.figures=5";
    for (const auto& [roll, kills] : {std::pair("71", "0"),
                                      {"70", "1"},
                                      {"36", "1"},
                                      {"35", "2"},
                                      {"18", "2"},
                                      {"17", "3"},
                                      {"00", "0"}})
        EXPECT_EQ(resolved(blow, roll, "kills"), kills) << roll;
}

TEST(SiegeRolls, CH5_CH7_CH9_EachWeaponHasItsFactor) {
    EXPECT_EQ(shot_chance("weapon=bow figures=10"), "50");
    EXPECT_EQ(shot_chance("weapon=sling figures=10"), "40");
    EXPECT_EQ(shot_chance("weapon=light-ballista"), "35");
    EXPECT_EQ(shot_chance("weapon=medium-ballista"), "45");
    EXPECT_EQ(shot_chance("weapon=heavy-ballista figures=20"), "55");
    EXPECT_EQ(shot_chance("weapon=heavy-ballista hits=2"), "33");
}

TEST(SiegeRolls, CH8_ShootingModifiersAddUpAndTwoFallAtMost) {
    for (const auto& [key, chance] : {std::pair("stationary=true", "55"),
                                      {"ball=true", "55"},
                                      {"target.shieldless=true", "55"},
                                      {"cover=hard", "35"},
                                      {"cover=soft", "40"},
                                      {"fenders=true", "40"},
                                      {"target.missile-men=true", "40"},
                                      {"cover=hard fenders=true", "30"}})
        EXPECT_EQ(shot_chance(std::string("weapon=medium-ballista ") + key), chance) << key;
    EXPECT_EQ(resolved("shoot weapon=bow figures=20", "1", "casualties"), "2");
}

TEST(SiegeRolls, CH10_CH11_EachArmyHasItsOwnModifiers) {
    EXPECT_EQ(factors(""), "14 10");
    EXPECT_EQ(factors("attacker.defending=true defender.defending=true"), "14 13");
    EXPECT_EQ(factors("attacker.shieldless=true defender.shieldless=true"), "16 12");
    EXPECT_EQ(factors("attacker.disordered=true defender.disordered=true"), "16 11");
    EXPECT_EQ(factors("attacker.charging=true defender.charging=true"), "15 10");
    EXPECT_EQ(factors("attacker.charging=true attacker.hoplite=true defender.charging=true "
                      "defender.hoplite=true"),
              "16 12");
}

TEST(SiegeRolls, CH13_MoraleModifiers) {
    EXPECT_EQ(morale("army=macedonian"), "12");
    EXPECT_EQ(
        morale("army=persian friends-charging=true enemy-routing=true commander=true winning=true"),
        "14");
    EXPECT_EQ(morale("army=persian losing=true disordered=true routed=true"), "4");
    EXPECT_EQ(morale("army=persian lost=3 routs=2"), "5");
}

TEST(SiegeRolls, CH14_ATestPassesAtOrUnderItsFactor) {
    EXPECT_EQ(resolved("morale army=persian lost=3", "3,4", "passed"), "true");
    EXPECT_EQ(resolved("morale army=persian lost=3", "4,4", "passed"), "false");
    EXPECT_NEAR(chance_of("morale army=persian lost=3", "passed"), 21 / 36.0, 1e-12);
}

TEST(SiegeRolls, CH14_AHouseRuleChangesTheDiceOfATest) {
    const test::Scratch scratch;
    const std::string house = scratch.write("house.toml", "morale.dice = 1\nmorale.die = 10");
    EXPECT_NEAR(chance_of("morale army=persian lost=3 --house " + house, "passed"), 0.7, 1e-12);
}

TEST(SiegeRolls, CH19_EachTryNeedsOneLess) {
    EXPECT_NEAR(chance_of("batter turns=3", "destroyed"), 1 - 0.9 * 0.8 * 0.7, 1e-12);
    EXPECT_NEAR(chance_of("batter turns=1 previous=4", "destroyed"), 0.5, 1e-12);
    EXPECT_NEAR(chance_of("batter", "destroyed"), 1, 1e-12);
}

TEST(SiegeRolls, CH21_BallTriesOnlyAfterAHit) {
    // 11, +2 for ball, -2 for the wall, times 5.
    constexpr double hit = 0.55;
    const double holds = (1 - hit) * (1 - hit * 0.1) + hit * 0.9 * (1 - hit * 0.2);
    EXPECT_NEAR(chance_of("bombard weapon=heavy-ballista cover=hard turns=2", "destroyed"),
                1 - holds, 1e-12);
    EXPECT_TRUE(is_refused("odds classical-hack bombard weapon=bow turns=2", {"only a ballista"}));
}

TEST(SiegeRolls, CH22_ALightBallistaHasAMoraleOfSeven) {
    EXPECT_EQ(morale("army=macedonian engine=light"), "7");
    EXPECT_EQ(morale("army=macedonian engine=heavy lost=1"), "8");
}

TEST(SiegeRolls, CH26_FewFightOnLadders) {
    const std::string blow =
        "strike attacker=macedonian attacker.figures=12 attacker.ladder=true defender=persian "
        "defender.figures=5";
    EXPECT_EQ(resolved(blow, "42", "kills"), "1");
    EXPECT_EQ(resolved(blow, "43", "kills"), "0");
    EXPECT_EQ(resolved(blow + " attacker.loose=true", "70", "kills"), "1");
    EXPECT_EQ(resolved(blow + " attacker.loose=true", "71", "kills"), "0");
}

TEST(SiegeRolls, CH33_AlexanderCountsInPlaceOfACommander) {
    EXPECT_EQ(factors("attacker.alexander=true defender.alexander=true"), "17 10");
    EXPECT_EQ(morale("army=macedonian alexander=true commander=true"), "15");
    EXPECT_EQ(morale("army=persian alexander=true commander=true"), "11");
}

TEST(SiegeRolls, CH25_CH30_CH31_CH34_TheHazardsOfOneDie) {
    EXPECT_NEAR(chance_of("ladders", "too-short"), 0.2, 1e-12);
    EXPECT_NEAR(chance_of("collide", "wrecked"), 0.1, 1e-12);
    EXPECT_NEAR(chance_of("shoals", "wrecked"), 0.1, 1e-12);
    EXPECT_NEAR(chance_of("risk", "killed"), 0.1, 1e-12);
    EXPECT_EQ(resolved("risk", "0", "killed"), "true");
    EXPECT_TRUE(is_refused("resolve classical-hack risk --dice 11", {"11"}));
}

TEST(SiegeRolls, CH38_TheReferenceSheetFollowsHouseRules) {
    const test::Scratch scratch;
    const std::string house = scratch.write("house.toml", "weapons.heavy-ballista.range = 31");
    EXPECT_TRUE(
        test::mentions(test::run_line("sheet classical-hack").out, {"<td>24&quot;", "Morale"}));
    EXPECT_TRUE(test::mentions(test::run_line("sheet classical-hack --house " + house).out,
                               {"<td>31&quot;"}));
}

TEST(SiegeRolls, CH41_AHouseRuleCannotMakeTroopsCarryOthers) {
    const test::Scratch scratch;
    EXPECT_TRUE(is_refused(
        "sheet classical-hack --house " + scratch.write("house.toml", "troops.hoplites.holds = 20"),
        {"only a vessel or siege tower"}));
}

}  // namespace
}  // namespace astragal::classical_hack
