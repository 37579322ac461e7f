#include <gmock/gmock.h>

#include "armies/written_army.hpp"

namespace astragal::test {
namespace {

using testing::ElementsAre;

/// Eight units, worth 100 points with their commanders.
std::string two_divisions(const std::string& list) {
    return R"(name = "Host"
commanders = [{ name = "King", general = true, points = 20 }, { name = "Duke", division = "Left" }]
units = [
    { pick = "Foot", copies = 4, division = "Left" },
    { troop = "slingers", points = 5, division = "Left" },
    { pick = "Foot", take = ["Elite"], name = "Guards", division = "Right" },
    { troop = "slingers", points = 5, division = "Right" },
    { troop = "light-cavalry", points = 20, division = "Right" },
]
[list]
units = [{ name = "Foot", troop = "heavy-infantry", points = 10, options = [{ name = "Elite", rules = ["elite"], points = 0 }] }]
)" + list;
}

std::string standing_against(const std::string& limit) {
    const WrittenArmy written(two_divisions(fmt::format("limits = [{{ {} }}]", limit)));
    return standings_of(written.army, written.book).at(0).line();
}

TEST(Limits, AreToldInSentencesWithTheirCounts) {
    for (
        const auto& [limit, line] : std::vector<std::pair<std::string, std::string>>{
            {R"(count = "cavalry", most = "1/4")",
             "Kept: Cavalry are at most a quarter of the army's units. It has 1 of 8."},
            {R"(count = "infantry", least = "25%", most = "3/4")",
             "Broken: Infantry are from 25% to three quarters of the army's units. It has 7 of 8."},
            {R"(count = "skirmishers", most = "1/2", of = ["infantry", "not-skirmishers"], per = "division")",
             "Broken: Skirmishers are at most half of each division's other infantry. It has 1 of "
             "1 in Right."},
            {R"(count = "slingers", most = "1/1", of = "cavalry")",
             "Broken: Slingers are at most as many as the army's cavalry. It has 2 of 1."},
            {R"(count = "not-skirmishers", least = 2, per = "division")",
             "Kept: Each division has at least 2 units besides skirmishers. It has 4 in Left, 2 in "
             "Right."},
            {R"(count = "commanders", least = 1, per = "division")",
             "Broken: Each division has at least 1 commander. It has 0 in Right."},
            {R"(count = "generals", least = 1, most = 1)",
             "Kept: The army has exactly 1 general. It has 1."},
            {R"(count = "cavalry", most = "1/5", by = "points")",
             "Kept: Cavalry take at most a fifth of the army's points. It has 20 of 100 points."},
            {R"(count = ["cavalry", "commanders"], most = 39, by = "points")",
             "Broken: The army spends at most 39 points on cavalry and commanders. It has 40 "
             "points."},
            {R"(count = "Foot", most = 4)",
             "Broken: The army has at most 4 units of Foot. It has 5."},
            {R"(count = "slingers", most = 0)",
             "Broken: The army has no units of slingers. It has 2."},
            {R"(count = "Elite", most = 1)",
             "Kept: The army has at most 1 unit with Elite. It has 1."},
            {R"(count = "rule:elite", least = 2)",
             "Broken: The army has at least 2 units with the rule elite. It has 1."}})
        EXPECT_EQ(standing_against(limit), line);
}

TEST(Limits, PerDivisionHoldForTheUnitsThatAreInNone) {
    const WrittenArmy written(R"(units = [{ troop = "warband" }]
        list.limits = [{ count = "units", least = 4, per = "division" }])");
    EXPECT_EQ(standings_of(written.army, written.book).at(0).count,
              "1 among the units with no division");
}

TEST(Limits, AreExactAtTheirEdge) {
    const auto is_kept = [](const char* bound) {
        return standing_against(fmt::format(R"(count = "cavalry", {})", bound)).starts_with("Kept");
    };
    EXPECT_TRUE(is_kept(R"(most = "12.5%")"));
    EXPECT_FALSE(is_kept(R"(most = "12.4999%")"));
    EXPECT_TRUE(is_kept(R"(least = "1/8")"));
    EXPECT_FALSE(is_kept(R"(least = "125/999")"));
}

TEST(Limits, OfPointsAndOfAnEntryCountAUnitUnderAnyName) {
    const WrittenArmy written(with_each_replaced(two_divisions("points = 99"), "points = 10,",
                                                 "points = 10, least = 1, most = 5,"));
    std::vector<std::string> lines;
    for (const LimitStanding& limit : standings_of(written.army, written.book))
        lines.push_back(limit.line());
    EXPECT_THAT(lines, ElementsAre("Broken: The army costs at most 99 points. It has 100 points.",
                                   "Kept: The army has from 1 to 5 units of Foot. It has 5."));
}

TEST(Limits, ThatAreBadAreRefusedAtTheirLine) {
    for (const auto& [limit, why] : std::vector<std::pair<std::string, std::string>>{
             {R"(count = "cavalri", most = 1)", "cavalry"},
             {R"(count = "cavalry")", "needs `least`"},
             {R"(count = "cavalry", most = 0.25)", R"("1/4")"},
             {R"(count = "cavalry", most = "1/0")", R"("1/4")"},
             {R"(count = "cavalry", least = 1, most = "1/2")", "two limits"},
             {R"(count = "cavalry", least = "2/3", most = "50%")", "more than"},
             {R"(count = "cavalry", most = 2, of = "infantry")", "goes with a share"}}) {
        EXPECT_TRUE(
            mentions(refusal_of_army(two_divisions(fmt::format("limits = [{{ {} }}]", limit))),
                     {"army.toml, line 13: ", why}));
    }
    EXPECT_TRUE(mentions(refusal_of_army(R"(units = [{ name = "A", figures = 4 }]
        list.limits = [{ count = "units", least = 1, per = "division" }])",
                                         "marnon"),
                         {"no divisions"}));
}

TEST(Limits, ThatAreBrokenAreShownEverywhereAndStopNothing) {
    const Scratch scratch;
    const std::string army =
        scratch.write("host.toml", "rules = \"hail-caesar\"\n" + two_divisions("points = 99"));
    for (const std::string& line : {"check " + army, "import " + army, "sheet " + army,
                                    fmt::format("battle {0} {0}", army)}) {
        const Ran ran = run_line(line);
        EXPECT_EQ(ran.code, 0) << line;
        EXPECT_TRUE(mentions(ran.out + ran.err, {"The army costs at most 99 points."})) << line;
    }
}

TEST(List, WithNoArmyIsCheckedAndImportedAsACatalogue) {
    const Scratch scratch;
    const std::string text = "rules = \"hail-caesar\"\nlist.units = [{ troop = \"warband\" }]\n";
    const std::string list = scratch.write("list.toml", text);
    EXPECT_TRUE(mentions(run_line("check " + list).out, {"it is the list"}));
    EXPECT_TRUE(import_army({"list.toml", text}).is_catalogue);
    EXPECT_TRUE(is_refused("sheet " + list, {"0 units"}));
}

}  // namespace
}  // namespace astragal::test
