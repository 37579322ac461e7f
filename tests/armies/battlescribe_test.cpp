#include <gmock/gmock.h>

#include "armies/listed.hpp"
#include "fuzz/zipped.hpp"

namespace astragal::test {
namespace {

using fuzz::zipped;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

std::string roster_text() {
    return contents_of(list_path("vexillation-2.03.ros"));
}

TEST(Roster, GivesItsUnitsCommandersAndPrices) {
    const Imported list = imported_text(roster_text());
    EXPECT_EQ(list.army.name, "Vexillation");
    EXPECT_THAT(stat_lines(list),
                ElementsAre("Legionary heavy infantry: legionaries 7 7 3 0 4+ 6",
                            "Marine medium infantry: medium-infantry 6 6 3 0 5+ 6",
                            "Skirmishers with slings: skirmishers 2 2 2 2 none 4"));
    ASSERT_EQ(list.army.commanders.size(), 1U);
    EXPECT_EQ(list.army.commanders[0].name, "General");
    EXPECT_EQ(list.army.commanders[0].leadership->value, 9);
    EXPECT_EQ(list.points, 20 + 29 + 3 + 23 + 12);
    EXPECT_THAT(skipped_names(list), ElementsAre("Baggage mules"));
}

TEST(Roster, SaysWhatWasInferredAndKeepsWhatIsNotEnforced) {
    const Imported list = imported_text(
        with_each_replaced(roster_text(), R"(name="Pila")", R"(name="Issued with pila")"));
    EXPECT_THAT(specials_of(list.army.units[0]), UnorderedElementsAre("pilum", "drilled"));
    EXPECT_THAT(list.inferred[0], Contains(HasSubstr("gives it pilum")));
    EXPECT_EQ(list.army.units[1].entry.find("short-range")->text(), "3/0");
    EXPECT_THAT(list.army.units[1].listing.unenforced, Contains("Marsh waders"));
    EXPECT_EQ(list.army.units[2].values.find("missile")->text(), "sling");
}

TEST(Roster, AProfilesNameGivesTheTypeWhereTheUnitsDoesNot) {
    const Imported list = imported_text(with_each_replaced(
        with_each_replaced(roster_text(), R"("marines" name="Marine medium infantry")",
                           R"("marines" name="Marines")"),
        "Marine medium infantry", "Heavy cavalry"));
    EXPECT_EQ(stat_lines(list)[1], "Marines: heavy-cavalry 6 6 3 0 5+ 6");
}

TEST(Roster, AnUpgradesProfileReplacesItsUnits) {
    const Imported list = imported_text(with_each_replaced(
        roster_text(), R"(name="Pila" number="1" type="upgrade">)",
        R"(name="Replace pila with spears" type="upgrade"><profiles><profile><characteristics>
           <characteristic name="Clash">8</characteristic>
           <characteristic name="Sustained">9</characteristic>
           <characteristic name="Special">-</characteristic>
           </characteristics></profile></profiles>)"));
    EXPECT_EQ(list.army.units.size(), 3U);
    EXPECT_EQ(stat_lines(list)[0], "Legionary heavy infantry: legionaries 8 9 3 0 4+ 6");
    EXPECT_THAT(specials_of(list.army.units[0]), ElementsAre());
    EXPECT_EQ(list.army.units[0].listing.points, 29 + 3);
}

TEST(Roster, IsTheSameInEitherVersionPackedOrNot) {
    const std::string army = imported_text(roster_text()).toml;
    EXPECT_EQ(imported_file("vexillation-2.01.ros").toml, army);
    EXPECT_EQ(imported_file("vexillation.rosz").toml, army);
    EXPECT_EQ(imported_text("\xEF\xBB\xBF" + with_each_replaced(roster_text(), "\n", "\r\n")).toml,
              army);
    EXPECT_EQ(imported_text(zipped({{"a.ros", roster_text()}, {"__MACOSX/._a.ros", "?"}})).toml,
              army);
}

TEST(Roster, OfNewRecruitIsReadFromJson) {
    const Imported list = imported_file("roster.json");
    EXPECT_EQ(list.army.name, "Marsh host");
    EXPECT_THAT(stat_lines(list), ElementsAre("Fen spears: medium-infantry 6 6 3 0 5+ 6"));
    EXPECT_EQ(list.points, 21);
    EXPECT_FALSE(list.is_catalogue);
}

TEST(Roster, InJsonHasNumbersRulesAndUpgradesAndNoCostOfNothing) {
    const Imported list = imported_text(R"({"roster": {"costs": [{"name": "pts", "value": 50}],
        "forces": [{"name": "Host", "categories": [{"name": "Foot", "primary": false}], "selections": [
        {"name": "Warband", "customName": "Oath-sworn", "type": "unit", "number": 2,
         "costs": [{"name": "pts", "value": 43.0}], "rules": [{"name": "Eager", "hidden": false}],
         "selections": [{"name": "Veterans", "type": "upgrade", "number": 2, "group": "Quality",
                         "rules": [{"name": "Elite"}], "costs": [{"name": "pts", "value": 7}]}],
         "profiles": [{"characteristics": [{"name": "Clash", "$text": 8}, {"name": "Sustained", "$text": "7"}]}]},
        {"name": "Skirmishers", "type": "unit", "number": 1,
         "profiles": [{"characteristics": [{"name": "Clash", "$text": 3}, {"name": "Sustained", "$text": 2}]}]}
        ]}]}})");
    EXPECT_EQ(stat_lines(list).at(1), "Oath-sworn: warband 8 7 2 0 5+ 6");
    EXPECT_THAT(specials_of(list.army.units[0]), UnorderedElementsAre("eager", "elite"));
    EXPECT_THAT(prices_of(list), ElementsAre(25, 25, 0));
}

TEST(Catalogue, GivesEntriesOfAnyTypeNestedOrLinked) {
    const Imported list = imported_file("hill-tribes.cat");
    EXPECT_THAT(stat_lines(list), ElementsAre("Medium infantry warband: warband 9 6 2 0 5+ 6",
                                              "Light cavalry: light-cavalry 5 3 2 0 6+ 4",
                                              "Light chariots: light-chariots 6 6 4 0 4+ 6"));
    EXPECT_EQ(list.army.units[1].values.find("size")->text(), "small");
    EXPECT_EQ(list.army.commanders.size(), 1U);
    EXPECT_EQ(list.points, 25 + 19 + 27);
    EXPECT_THAT(skipped_names(list), ElementsAre("Division commander"));
}

TEST(Catalogue, SaysWhichUnitHasModifiers) {
    const std::string modifier = R"(<modifiers><modifier type="set" value="8"/></modifiers>)";
    const std::string text = contents_of(list_path("hill-tribes.cat"));
    const auto says_so = Contains(HasSubstr("modifiers are not worked out"));
    for (const std::string tag :
         {R"(name="Light cavalry" type="upgrade">)", R"(name="Riders" typeName="Unit Stats">)"}) {
        const Imported list = imported_text(with_each_replaced(text, tag, tag + modifier));
        EXPECT_THAT(list.inferred, ElementsAre(Not(says_so), says_so, Not(says_so))) << tag;
        const Imported plain = imported_text(with_each_replaced(text, tag, tag + "<modifiers/>"));
        EXPECT_THAT(plain.inferred, testing::Each(Not(says_so))) << tag;
    }
}

TEST(Roster, OfAnotherGameIsRefusedByName) {
    const std::string other = with_each_replaced(
        with_each_replaced(roster_text(), "Hail Caeser", "Space Hoplites"), "Clash", "Lasers");
    EXPECT_TRUE(mentions(refusal_of_list(other), {"Space Hoplites", "no Hail Caesar unit"}));
    EXPECT_TRUE(is_refused("import " + list_path("vexillation.rosz") + " --rules successors",
                           {"for hail-caesar, not successors"}));
}

TEST(Roster, ThatIsDamagedOrPastALimitSaysSo) {
    const std::string packed = contents_of(list_path("vexillation.rosz"));
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {roster_text().substr(0, 900), "cut short"},
             {packed.substr(0, packed.size() / 2), "cut short"},
             {"<recipe/>", "not a BattleScribe"},
             {zipped({{"a.ros", roster_text()}, {"b.ros", roster_text()}}), "holds 2 rosters"},
             {R"({"roster": {"forces": [)", "JSON is damaged or cut short"},
             {R"({"army": []})", "not a roster that New Recruit exported"},
             {times(100'000, R"({"a":)"), "deeper than the limit of 64"},
             {zipped({{"a.ros", std::string(9U << 20U, ' ')}}), "unpacks to more than the limit"},
             {times(100'000, "<a>") + times(100'000, "</a>"), "deeper than the limit of 64"},
             {times(500'001, "<a/>"), "500000 XML tags"},
         }) {
        EXPECT_THAT(refusal_of_list(text), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace astragal::test
