#include "armies/options.hpp"

#include <gmock/gmock.h>

#include "armies/cards.hpp"
#include "armies/written_army.hpp"

namespace astragal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

/// By the formula it costs 9 + 6 + 3 + 6 for its numbers, 3 for its save and 3 as cavalry: 30.
std::string moor_horse(const std::string& keys, const std::string& options) {
    return fmt::format(
        "units = [{{ name = \"Moors\", troop = \"heavy-cavalry\", {} options = [\n{}\n] }}]\n",
        keys, options);
}

constexpr const char* bows_taken =
    R"({ name = "Bows", points = 4, values = { long-range = 2, missile = "bow" }, taken = true },)";
constexpr const char* elite_taken = R"({ name = "Elite", rules = ["elite"], taken = true },)";

int price_with(const std::string& keys, const std::string& options) {
    return points_of(WrittenArmy(moor_horse(keys, options)).army.units.front());
}

TEST(Options, ThatAreTakenAreLaidOverTheUnit) {
    const WrittenArmy written(
        moor_horse("", std::string(bows_taken) + R"({ name = "Elite", rules = ["elite"] })"));
    EXPECT_EQ(written.value("long"), "2");
    EXPECT_EQ(written.value("missile"), R"("bow")");
    EXPECT_EQ(written.value("rules"), "[]");
    EXPECT_EQ(written.value("with"), R"(["Bows"])");
    EXPECT_EQ(written.army.units.front().entry.find("options"), nullptr);
}

TEST(Options, AddToAndTakeFromTheRulesOfItsType) {
    const WrittenArmy written(R"(units = [{ troop = "legionaries", options = [
        { name = "Raw", rules = ["levy"], without = ["drilled"], unenforced = ["Homesick"], taken = true }
    ] }])");
    const Recruit& unit = written.army.units.front();
    EXPECT_THAT(specials_of(unit), UnorderedElementsAre("pilum", "levy"));
    EXPECT_THAT(unit.listing.unenforced, ElementsAre("Homesick"));
}

TEST(Options, CostTheirOwnPointsOrElseTheFormulasDifference) {
    EXPECT_EQ(price_with("", ""), 30);
    EXPECT_EQ(price_with("", elite_taken), 33);
    EXPECT_EQ(price_with("", bows_taken), 34);
    EXPECT_EQ(price_with("points = 40,", bows_taken), 44);
    EXPECT_EQ(price_with("points = 40,", elite_taken), 43);
    EXPECT_EQ(price_with("points = 40,", std::string(bows_taken) + elite_taken), 47);
    EXPECT_EQ(price_with("points = 2,", R"({ name = "Old", points = -5, taken = true })"), 0);
}

TEST(Options, ShowOnTheCardWithTheirWorking) {
    const WrittenArmy written(moor_horse("points = 31,", bows_taken));
    const std::string caption = army_cards(written.army, written.book).cards.front().table.title;
    EXPECT_THAT(caption, HasSubstr("With: Bows."));
    EXPECT_THAT(caption, HasSubstr("35 points: 31 for the unit + 4 for Bows; by the formula, "));
}

TEST(Options, ChangeOneValueOfALeaderAndLeaveTheRest) {
    const WrittenArmy written(
        R"(units = [{ name = "Pikes", men = 100, melee = 20, defence = 10, leader = { tactics = 3, iq = 1 }, options = [
        { name = "Captain", values = { leader = { tactics = 6 } }, taken = true }] }])",
        "age-of-magic");
    EXPECT_EQ(written.value("tactics"), "6");
    EXPECT_EQ(written.value("iq"), "1");
}

TEST(Options, ThatAreBadAreRefusedAtTheirLineEvenIfNotTaken) {
    const auto refusal = [](const std::string& option) {
        return refusal_of_army(moor_horse("", option));
    };
    for (
        const auto& [option, why] : std::vector<std::pair<std::string, std::string>>{
            {R"({ name = "A", rules = ["elitte"] })", "elite"},
            {R"({ name = "A", values = { clash = "lots" } })", "lots"},
            {R"({ name = "A", values = { clahs = 3 } })", "clash"},
            {R"({ name = "A", values = { points = 3 } })", "beside `values`"},
            {R"({ name = "A", values = 3 })", "expected a table"},
            {R"({ name = "A", take = true })", "taken"},
            {R"({ points = 3 })", "name is missing"},
            {R"({ name = "A", one-of = "Q", taken = true }, { name = "B", one-of = "q", taken = true })",
             "A and B are both taken"}})
        EXPECT_TRUE(mentions(refusal(option), {"army.toml, line 3: ", why}));
}

TEST(ArmyFile, WithOptionsAndAListIsWrittenAsItWasRead) {
    const std::string text = moor_horse(R"(clash = 9, listed-as = "Horse",)", bows_taken) + R"(
        [list]
        name = "Moors"
        points = 100
        limits = [{ count = ["cavalry", "not-Bows"], most = "1/4" }]
        commanders = [{ name = "Emir", general = true }]
        units = [{ name = "Horse", troop = "guard", most = 2, options = [{ name = "Falx", rules = ["falx"] }] }]
        [troops.guard]
        like = "knights"
        [special-rules.falx]
        text = "Cuts."
    )";
    const Tree given =
        parse_toml({"a", "rules = \"hail-caesar\"\nformat = 1\nname = \"A\"\n" + text});
    const Tree written = parse_toml({"b", import_army({"a.toml", to_toml(given)}).toml});
    EXPECT_FALSE(departures(given, written) || departures(written, given)) << to_toml(written);
}

TEST(ArmyFile, KeepsTheHouseRulesThatOnlyAnOptionAnOfferOrALimitNames) {
    const Tree house = parse_toml({"house", R"(
        special-rules = { falx = { text = "Cuts." }, woad = { text = "Blue." } }
        troops = { guard = { like = "knights" }, mob = { like = "warband" } })"});
    const std::string text = "rules = \"hail-caesar\"\n" +
                             moor_horse("", R"({ name = "Blades", rules = ["falx"] })") + R"(
        list = { units = [{ troop = "guard" }], limits = [{ count = "not-type:mob", least = 1 }] })";
    const Tree own = import_army({.name = "a.toml", .bytes = text, .house = house}).army.house;
    EXPECT_THAT(own.find("special-rules")->keys(), ElementsAre("falx"));
    EXPECT_THAT(own.find("troops")->keys(), UnorderedElementsAre("guard", "mob"));
}

TEST(ArmyFile, KeepsItsOptionsWhenItsRulesAreEnforced) {
    const std::string text =
        "rules = \"hail-caesar\"\n" + moor_horse(R"(unenforced = ["Stubborn"],)", elite_taken);
    const Recruit unit =
        import_army({.name = "a.toml", .bytes = text, .enforces = true}).army.units[0];
    EXPECT_THAT(specials_of(unit), UnorderedElementsAre("elite", "stubborn"));
    EXPECT_EQ(options_of(listed_entry(unit)).size(), 1U);
}

constexpr const char* warband_list = R"(
    [[list.units]]
    name = "Tribe"
    troop = "warband"
    options = [{ name = "Small", values = { size = "small" }, one-of = "Size", taken = true },
               { name = "Large", values = { size = "large" }, one-of = "Size" }])";

TEST(Picks, AreCopiesOfTheListsEntry) {
    const WrittenArmy written(
        R"(units = [{ pick = "tribe", take = ["large"], copies = 2, name = "Iceni" }])" +
        std::string(warband_list));
    ASSERT_EQ(written.army.units.size(), 2U);
    EXPECT_EQ(written.value("size"), R"("large")");
    EXPECT_EQ(written.army.units[1].name, "Iceni 2");
    EXPECT_EQ(listed_name(written.army.units[1]), "Tribe");
}

TEST(Picks, OfWhatTheListLacksAreRefused) {
    const auto refusal = [](const std::string& pick) {
        return refusal_of_army(fmt::format("units = [{{ {} }}]{}", pick, warband_list));
    };
    EXPECT_TRUE(mentions(refusal(R"(pick = "Trib")"), {"line 2", "Tribe"}));
    EXPECT_TRUE(mentions(refusal(R"(pick = "Tribe", take = ["Huge"])"), {"line 2", "Huge"}));
}

TEST(Options, ThatWouldOverfillAFileAreShedFromItsLastUnitsUnlessTaken) {
    const std::string spare =
        R"({ name = "Spare", unenforced = ["A rule with a very long name"] },)";
    ListedArmy army = WrittenArmy(moor_horse("", bows_taken + times(10, spare))).army;
    EXPECT_THAT(shed_excess_options(army), testing::IsEmpty());
    army.units.resize(1000, Recruit(army.units.front()));
    EXPECT_THAT(shed_excess_options(army), ElementsAre(HasSubstr("too large")));
    EXPECT_EQ(options_of(listed_entry(army.units.front())).size(), 11U);
    EXPECT_EQ(options_of(listed_entry(army.units.back())).size(), 1U);
    EXPECT_NO_THROW(parse_toml({"army", army_toml(find_rule_set("hail-caesar"), army)}));
}

TEST(ListOffering, AnArmysUnitsHasEachKindOnceUnderANameOfItsOwn) {
    const WrittenArmy written(R"(units = [
        { name = "A", troop = "warband", division = "Left" }, { name = "A", troop = "warband" },
        { name = "A", troop = "archers" }, { name = "A 2", troop = "slingers" }])");
    Faults faults;
    const PickList list = read_pick_list(list_offering(read_army(written.file, written.book)),
                                         Recruiter(written.book), faults);
    EXPECT_THAT(faults.lines(), testing::IsEmpty());
    EXPECT_EQ(list.units.size(), 3U);
}

}  // namespace
}  // namespace astragal::test
