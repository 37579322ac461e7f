#include "armies/draft_sides.hpp"

#include <gmock/gmock.h>

#include "armies/drafts.hpp"
#include "armies/written_army.hpp"
#include "formats/scenario_file.hpp"
#include "platform/read_file.hpp"

namespace astragal::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

Tree draft_of(const std::string& scenario) {
    return scenario_to_edit(find_source(scenario));
}

Tree blank_for(const RuleSet& set) {
    Tree draft = blank_scenario(Rulebook(set));
    draft.set("rules", {std::string(set.name)});
    return draft;
}

Tree& side_at(Tree& draft, Side side) {
    return std::get<Tree::List>(draft.find("sides")->value).at(index_of(side));
}

std::vector<std::string> problems_in(const Tree& draft) {
    std::vector<std::string> texts;
    for (const DraftProblem& problem : check_scenario(draft).problems)
        texts.push_back(problem.text);
    return texts;
}

TEST(LoadedArmy, OfEachShippedListMakesABlankScenarioPlayable) {
    for (const ShippedScenario& list : shipped_lists()) {
        const ArmyFile army = army_in(shipped_source(list.path));
        Tree draft = blank_for(*army.set);
        EXPECT_THAT(items_at(side_at(draft, Side::first), "units"), IsEmpty());
        for (const Side side : both_sides) draft = with_army_loaded(draft, side, army).scenario;
        EXPECT_THAT(problems_in(draft), IsEmpty()) << list.name;
    }
}

TEST(LoadedArmy, FitsEitherSideOfAShippedScenarioAndChangesNothingElse) {
    for (const auto& [scenario, list] : {std::pair{"watling-street", "parthians"},
                                         {"raphia", "seleucids"},
                                         {"crossroads", "ptolemies"},
                                         {"tyre", "macedonian-besiegers"},
                                         {"marnon-castle", "edwardian-english"},
                                         {"border-war", "swiss-confederates"}}) {
        for (const Side side : both_sides) {
            Tree before = draft_of(scenario);
            Tree after = with_army_loaded(before, side, army_in(find_source(list))).scenario;
            EXPECT_THAT(problems_in(after), IsEmpty()) << scenario << index_of(side);
            for (const char* key : {"name", "general", "divisions", "units"}) {
                side_at(before, side).take(key);
                side_at(after, side).take(key);
            }
            EXPECT_EQ(to_toml(before), to_toml(after));
        }
    }
}

TEST(LoadedArmy, StandsAtItsOwnEdgeUnderItsCommanders) {
    Tree draft = blank_for(find_rule_set("hail-caesar"));
    for (const Side side : both_sides) side_at(draft, side).take("zone");
    side_at(draft, Side::first).set("edge", {"west"});
    side_at(draft, Side::second).set("edge", {"east"});
    for (const Side side : both_sides)
        draft = with_army_loaded(draft, side, army_in(find_source("parthians"))).scenario;
    EXPECT_THAT(problems_in(draft), IsEmpty());
    const Tree& east = side_at(draft, Side::second);
    EXPECT_EQ(east.find("name")->text(), "Surena's army II");
    EXPECT_EQ(items_at(east, "divisions").at(0).find("commander")->text(), "Surena");
    ASSERT_EQ(items_at(east, "units").size(), 15U);
    for (const Tree& unit : items_at(east, "units"))
        EXPECT_GE(from_tree<Point>(*unit.find("at")).vec().x, 48);
}

TEST(LoadedArmy, SaysWhenItsGroundIsTooSmall) {
    Tree draft = draft_of("watling-street");
    side_at(draft, Side::first)
        .set("zone",
             *parse_toml({"z", "zone = [[20, 0], [30, 0], [30, 6], [20, 6]]"}).find("zone"));
    EXPECT_THAT(with_army_loaded(draft, Side::first, army_in(find_source("parthians"))).notes,
                Contains(HasSubstr("has no room for")));
}

TEST(LoadedArmy, ForOtherRulesIsRefused) {
    EXPECT_THROW(
        with_army_loaded(draft_of("raphia"), Side::first, army_in(find_source("parthians"))),
        InputError);
}

TEST(SideAsArmy, BringsBackTheArmyThatWasLoadedWithItsOwnRules) {
    const WrittenArmy written(R"(name = "Dacians"
        commanders = [{ name = "Decebalus", leadership = 9, division = "Host", general = true }]
        units = [{ name = "Falxmen", troop = "warband", division = "Host", options = [{ name = "Falx", rules = ["falx"], taken = true }] }]
        special-rules.falx = { text = "Cuts." })");
    const Tree draft =
        with_army_loaded(draft_of("watling-street"), Side::first, written.file).scenario;
    EXPECT_THAT(problems_in(draft), IsEmpty());
    const SideAsArmy kept = side_as_army(draft, Side::first);
    EXPECT_EQ(kept.name, "Dacians");
    const ListedArmy army = import_army({"kept.toml", kept.toml}).army;
    EXPECT_THAT(specials_of(army.units.at(0)), Contains("falx"));
    EXPECT_EQ(army.commanders.at(0).name, "Decebalus");
}

TEST(SideAsArmy, IsRefusedByTheUnitThatIsAtFault) {
    Tree draft = draft_of("border-war");
    std::get<Tree::List>(side_at(draft, Side::first).find("units")->value)[1].set("men", {"many"});
    EXPECT_THAT([&] { side_as_army(draft, Side::first); },
                testing::ThrowsMessage<InputError>(HasSubstr(", unit 2: men: ")));
    EXPECT_NO_THROW(side_as_army(draft, Side::second));
}

}  // namespace
}  // namespace astragal::test
