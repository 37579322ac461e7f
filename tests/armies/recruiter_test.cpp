#include <gmock/gmock.h>

#include "armies/written_army.hpp"
#include "formats/scenario_file.hpp"

// House rules on a troop type reach a unit of an army wherever it has the type's published value.

namespace astragal::test {
namespace {

constexpr const char* fiercer_warbands = "troops.warband.clash = 10";

std::string clash_under_house_rules(const std::string& keys) {
    return WrittenArmy(fmt::format(R"(units = [{{ troop = "warband", {} }}])", keys), "hail-caesar",
                       fiercer_warbands)
        .value("clash");
}

TEST(HouseRulesOnAType, ReachThePublishedValueAtAnySizeAndNoOther) {
    EXPECT_EQ(clash_under_house_rules("clash = 9"), "10");
    EXPECT_EQ(clash_under_house_rules("clash = 8"), "8");
    EXPECT_EQ(clash_under_house_rules(R"(size = "large", clash = 11)"), "12");
    EXPECT_EQ(clash_under_house_rules(R"(size = "large", clash = 9)"), "9");
    EXPECT_EQ(clash_under_house_rules(R"(size = "small", clash = 7)"), "8");
}

TEST(HouseRulesOnAType, ReachAValueInAnySpellingAndRulesUnderAnOption) {
    const WrittenArmy written(
        R"(units = [{ troop = "legionaries", save = 4, short-range = "3/3", rules = ["drilled", "pilum"], options = [{ name = "Old", rules = ["elite"], taken = true }] }])",
        "hail-caesar",
        R"(troops.legionaries = { save = "3+", short-range = 4, rules = ["pilum"] })");
    EXPECT_EQ(written.value("save"), R"("3+")");
    EXPECT_EQ(written.value("short"), "4");
    EXPECT_THAT(specials_of(written.army.units[0]),
                testing::UnorderedElementsAre("pilum", "elite"));
}

TEST(HouseRulesOnAType, ReachUnitsUnderEveryRuleSetThatHasTypes) {
    const WrittenArmy successors(
        R"(units = [{ troop = "hoplites", figures = 8, figure-value = 4, starting-ranks = 4 }])",
        "successors", "troops.hoplites = { value = 5, starting-ranks = 1 }");
    EXPECT_EQ(successors.value("figure-value"), "5");
    EXPECT_EQ(successors.value("starting-ranks"), "4");
    const WrittenArmy siege(R"(units = [{ troop = "archers", figures = 8, weapon = "bow" }])",
                            "classical-hack",
                            R"(troops.archers = { figures = 6, weapon = "sling" })");
    EXPECT_EQ(siege.value("figures"), "6");
    EXPECT_EQ(siege.value("weapon"), R"("sling")");
}

TEST(HouseRulesOnAType, InTheArmysOwnFileLeaveAUnitThatDiffersFromThem) {
    const auto clash_of = [](int listed, const char* house) {
        const std::string units =
            fmt::format(R"(units = [{{ troop = "warband", clash = {} }}])", listed);
        return WrittenArmy(units + '\n' + fiercer_warbands, "hail-caesar", house).value("clash");
    };
    EXPECT_EQ(clash_of(9, ""), "9");
    EXPECT_EQ(clash_of(9, "troops.warband.clash = 11"), "9");
    EXPECT_EQ(clash_of(10, "troops.warband.clash = 11"), "11");
}

TEST(HouseRulesOnAType, LeaveTheUnitsOfAScenarioAsTheyAre) {
    const ArmyFile side{&find_rule_set("successors"), parse_toml({"side", R"(name = "A"
        edge = "south"
        units = [{ troop = "hoplites", figures = 8, figure-value = 4, at = [1, 1] }])"}),
                        true};
    const Rulebook book(*side.set, {parse_toml({"house", "troops.hoplites.value = 5"})});
    EXPECT_EQ(read_army(side, book).units[0].values.find("figure-value")->text(), "4");
}

TEST(HouseRulesOnAType, ReachASpreadsheetsArmyInEveryUse) {
    const Scratch scratch;
    const std::string house = " --house " + scratch.write("house.toml", fiercer_warbands);
    const std::string import = "import --rules hail-caesar " + list_path("club.csv");
    const std::string text = run_line(import).out;
    const std::string club = scratch.write("club.toml", text);
    const std::string fierce =
        scratch.write("fierce.toml", with_each_replaced(text, "clash = 9", "clash = 10"));
    ASSERT_NE(contents_of(club), contents_of(fierce));

    EXPECT_TRUE(mentions(run_line(import + house + " --json").out, {R"("clash":10)"}));
    EXPECT_TRUE(mentions(run_line("sheet " + club + house).out, {"<td>10*</td>"}));
    for (const std::string use :
         {"matchups --csv ",
          "odds hail-caesar fight attacker=iceni-warband-1 defender=hoplites --json --army "}) {
        const auto amended = [&](const std::string& army) {
            return run_line(fmt::format("{}{}{}", use, army, house)).out;
        };
        EXPECT_EQ(amended(club), amended(fierce));
        EXPECT_NE(run_line(use + club).out, run_line(use + fierce).out);
    }
    const Source battle{"battle", run_line(fmt::format("battle {0} {0}", club)).out};
    const Opening opening = open_scenario(battle, parse_toml({"house", fiercer_warbands}));
    EXPECT_EQ(opening.game->picture(std::nullopt).rosters[Side::first].rows[0][2], "10");
}

}  // namespace
}  // namespace astragal::test
