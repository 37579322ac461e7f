#include "armies/drafts.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "armies/listed.hpp"
#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"
#include "platform/read_file.hpp"

namespace astragal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string path_to(const DraftProblem& problem) {
    std::vector<std::string> steps;
    steps.reserve(problem.path.size());
    for (const Tree& step : problem.path) steps.push_back(step.text());
    return fmt::to_string(fmt::join(steps, "."));
}

Tree& item_of(Tree& table, std::string_view key, std::size_t index) {
    return std::get<Tree::List>(table.find(key)->value).at(index);
}

TEST(ScenarioDraft, OfAShippedScenarioIsSavedAsTheSameGame) {
    for (const ShippedScenario& shipped : shipped_scenarios()) {
        const Source source = shipped_source(shipped.path);
        const ScenarioCheck check = check_scenario(scenario_to_edit(source));
        const Scratch scratch;
        const std::string play = "play --players drill,drill --seed 3 ";
        EXPECT_TRUE(check.problems.empty()) << shipped.name;
        EXPECT_TRUE(run_line(play + scratch.write("draft.toml", check.toml)).out ==
                    run_line(play + shipped.name).out)
            << shipped.name;
    }
}

TEST(ScenarioDraft, AProblemLeadsToWhatIsAtFault) {
    Tree draft = scenario_to_edit(find_source("raphia"));
    item_of(item_of(draft, "sides", 1), "units", 2).set("figures", {"many"});
    const ScenarioCheck check = check_scenario(draft);
    ASSERT_EQ(check.problems.size(), 1U);
    EXPECT_EQ(path_to(check.problems[0]), "sides.1.units.2.figures");
    EXPECT_THAT(check.problems[0].text, HasSubstr("many"));
    EXPECT_TRUE(check.units[1][1] && !check.units[1][2]);
}

HouseCheck house_check(const std::string& text) {
    return check_house_rules(Rulebook(find_rule_set("hail-caesar")), parse_toml({"house", text}));
}

TEST(HouseDraft, KeepsOnlyWhatDiffersAndNamesTheRulesAmended) {
    const HouseCheck check = house_check("melee = { hits-on = 5, charging = 1 }");
    EXPECT_TRUE(check.problems.empty());
    EXPECT_THAT(check.changes.find("melee")->keys(), ElementsAre("hits-on"));
    ASSERT_FALSE(check.amended.empty());
    EXPECT_EQ(check.amended.front().id, "HC-4");
}

TEST(HouseDraft, ABadValueIsFoundByItsPath) {
    const HouseCheck check = house_check("melee.hits-on = \"often\"");
    ASSERT_EQ(check.problems.size(), 1U);
    EXPECT_EQ(path_to(check.problems[0]), "melee.hits-on");
}

TEST(HouseDraft, IsMarkedInTheWorkingAndOnTheSheet) {
    const Scratch scratch;
    const std::string house =
        " --house " + scratch.write("house.toml", house_check("melee.hits-on = 5").toml);
    for (const auto& [line, mark] : std::vector<std::pair<std::string, std::string>>{
             {"resolve hail-caesar fight attacker=warband defender=warband --seed 1", "HC-4*"},
             {"play watling-street --players drill,drill --seed 1", "HC-4*"},
             {"sheet watling-street", "changed by house rules"}}) {
        EXPECT_TRUE(mentions(run_line(line + house).out, {mark})) << line;
        EXPECT_FALSE(mentions(run_line(line).out, {mark})) << line;
    }
}

TEST(HouseDraft, MarksTheValuesThatItChangesOnARoster) {
    const Scratch scratch;
    const std::string house = scratch.write("house.toml", "troops.warband.clash = 11");
    const std::string sheet = run_line("sheet watling-street --house " + house).out;
    EXPECT_TRUE(mentions(sheet, {"<td>Iceni</td><td>11*</td><td>6</td><td>2</td>"}));
    EXPECT_FALSE(mentions(sheet, {"<td>7*</td>"}));
}

TEST(HouseDraft, AScenarioThatNeedsItStillHasASheet) {
    const Scratch scratch;
    // At their published width, both warbands hang over the table's edge.
    const std::string scenario = scratch.write("narrow.toml", R"(rules = "hail-caesar"
title = "Narrow"
house.troops.warband.width = 40
table = { width = 24, depth = 24 }
[[sides]]
name = "Red"
edge = "south"
divisions = [{ name = "All" }]
units = [{ troop = "warband", division = "All", at = [1, 6] }]
[[sides]]
name = "Blue"
edge = "north"
divisions = [{ name = "All" }]
units = [{ troop = "warband", division = "All", at = [1, 18] }]
)");
    EXPECT_TRUE(mentions(run_line("sheet " + scenario).out, {"Narrow", "width is 40, not 160"}));
}

}  // namespace
}  // namespace astragal::test
