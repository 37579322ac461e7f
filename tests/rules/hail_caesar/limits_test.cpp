// The limits on a fight are data, which house rules can change.

#include <gmock/gmock.h>

#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/skirmish.hpp"
#include "support/refusal.hpp"

namespace astragal::hail_caesar {
namespace {

using testing::HasSubstr;

/// S1 has charged N1, whose front is at 30, 24.
Skirmish under_house_rule(const std::string& rule, std::vector<Troop> south,
                          std::vector<Troop> north) {
    Skirmish game = Skirmish::begun(
        {.south = std::move(south), .north = std::move(north), .house_rules = rule});
    game.charge("charge S1 N1");
    return game;
}

/// Which of N1's three neighbours roll. N2 is behind it.
std::string supports_under(const std::string& rule, const char* keys = "") {
    Skirmish game = under_house_rule(
        rule, {{foot}}, {{foot, 30, 24, keys}, {foot, 30, 26}, {foot, 36.5, 24}, {foot, 23.5, 24}});
    game.end_turn();
    std::string rolled;
    for (const char* unit : {"N2", "N3", "N4"}) rolled += game.dice_of(unit).empty() ? "" : unit;
    return rolled;
}

TEST(Limits, HC12_FewerSupportsLeaveTheFlanksFirst) {
    EXPECT_EQ(supports_under("melee.most-supports = 3"), "N2N3N4");
    EXPECT_EQ(supports_under("melee.most-supports = 2"), "N2N3");
    EXPECT_EQ(supports_under("melee.most-supports = 1"), "N2");
    EXPECT_EQ(supports_under("melee.most-supports = 0"), "");
}

TEST(Limits, HC40_AWedgeMayBeGivenItsFlanks) {
    const auto* wedge = "formation = 'wedge', rules = ['wedge']";
    EXPECT_EQ(supports_under("melee.most-wedge-supports = 3", wedge), "N2N3N4");
    EXPECT_EQ(supports_under("melee.most-supports = 0", wedge), "");
}

TEST(Limits, HC30_FewerMayFightOne) {
    Skirmish game = under_house_rule("melee.most-attackers = 1",
                                     {{foot}, {foot, 37, 25, "facing = 270"}}, {{foot, 30, 24}});
    EXPECT_EQ(game.refused_by("charge S2 N1"), "HC-49");
}

TEST(Limits, HC25_ACommanderMayAddMore) {
    Skirmish game =
        under_house_rule("melee.most-commander-attacks = 5", {{foot}}, {{foot, 30, 24}});
    const std::vector<Usage> usages = prompt_for(game.battle()).usages;
    EXPECT_EQ(std::ranges::find(usages, "join", &Usage::verb)->slots.back().most, 5);
    EXPECT_EQ(game.refused_by("join S1 6"), "HC-25");
    EXPECT_EQ(game.order("join S1 5").end_turn().dice_of("S1", "hits"), "11 for 3+");
}

TEST(Limits, TheCalculatorKeepsToThem) {
    const test::Scratch scratch;
    const std::string house =
        scratch.write("house.toml",
                      "[melee]\nmost-supports = 1\nmost-attackers = 2\nmost-commander-attacks = 5\n"
                      "[command]\nblunder-on = 11\n");
    const std::string resolve = "resolve --house " + house + " hail-caesar ";
    const std::string fight = resolve + "fight attacker=warband defender=warband ";
    EXPECT_TRUE(
        test::is_refused(fight + "attacker.supports=warband,warband", {"1 support", "HC-12"}));
    EXPECT_TRUE(test::is_refused(fight + "second=warband third=warband", {"third", "HC-30"}));
    EXPECT_THAT(test::run_line(fight + "attacker.commander=5").out, HasSubstr("14 dice"));
    EXPECT_THAT(test::run_line(resolve + "order --dice 5,6").out, HasSubstr("a blunder"));
}

}  // namespace
}  // namespace astragal::hail_caesar
