#include <gmock/gmock.h>

#include "armies/cards.hpp"
#include "armies/listed.hpp"
#include "formats/toml.hpp"

namespace astragal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string angons = R"(
[special-rules.angon]
text = "A barbed spear."
points = 3
effects = [{ on = "enemy-save", add = -1, when = ["fighting", "first-round"] }]

[troops.franks]
like = "warband"
rules = ["angon"]
)";

const std::string frankish_army =
    "rules = \"hail-caesar\"\nname = \"Franks\"\nunits = [{ name = \"Salians\", troop = \"franks\" "
    "}]\n" +
    angons;

TEST(AnArmysOwnRules, GoWhereverItDoes) {
    const Scratch scratch;
    const std::string army = scratch.write("franks.toml", frankish_army);
    EXPECT_EQ(run_line("check " + army).code, 0);
    EXPECT_TRUE(
        mentions(run_line("sheet " + army).out, {"A barbed spear.", "HC-101", "28 points"}));
    EXPECT_THAT(
        run_line("resolve hail-caesar fight attacker=salians defender=salians --seed 1 --army " +
                 army)
            .out,
        HasSubstr("against angon"));
    EXPECT_EQ(run_line("matchups watling-street:1 " + army).code, 0);
    EXPECT_THAT(run_line("import " + army).out, HasSubstr("[special-rules.angon]"));

    const std::string battle =
        scratch.write("battle.toml", run_line("battle watling-street:2 " + army + " --seed 1").out);
    const std::string save = scratch.path("battle.jsonl");
    EXPECT_EQ(run_line("play " + battle + " --players drill,drill --seed 1 --save " + save).code,
              0);
    EXPECT_EQ(run_line("replay " + save).code, 0);
    // A side takes what it needs of its scenario's house rules, and no more.
    EXPECT_THAT(run_line("sheet " + battle + ":2").out, HasSubstr("A barbed spear."));
    EXPECT_THAT(run_line("sheet " + battle + ":1").out, Not(HasSubstr("angon")));
}

TEST(AnArmysOwnRules, StarNoValueOnACardUnlessHouseRulesChangeIt) {
    const auto values_under = [](const std::string& house) {
        const ArmyFile file = army_in({"franks.toml", frankish_army});
        const Rulebook book =
            rulebook_with(*file.set, {&file, 1}, parse_toml({"club.toml", house}));
        return army_cards(read_army(file, book), book).cards.at(0).table.rows.at(0);
    };
    EXPECT_THAT(values_under(""), ElementsAre("9", "6", "2", "0", "5+", "6"));
    EXPECT_THAT(values_under("troops.warband.clash = 10"),
                ElementsAre("10*", "6", "2", "0", "5+", "6"));
}

TEST(AnArmysOwnRules, MustAgreeWithItsEnemys) {
    const Scratch scratch;
    const std::string army = scratch.write("franks.toml", frankish_army);
    const std::string other =
        scratch.write("rivals.toml", with_each_replaced(frankish_army, "add = -1", "add = -2"));
    EXPECT_EQ(run_line("battle " + army + ' ' + army).code, 0);
    EXPECT_TRUE(is_refused("battle " + army + ' ' + other,
                           {"rivals.toml, line 5", "special-rules.angon", "franks.toml, line 5"}));
}

TEST(AnArmysOwnRules, CannotChangeTheRulesOfTheGame) {
    const Scratch scratch;
    EXPECT_TRUE(
        is_refused("check " + scratch.write("a.toml", frankish_army + "[house]\nmelee.hits-on = 2"),
                   {"a.toml, line 14", "house-rule file"}));
}

TEST(AnArmysOwnRules, AreCountedBeforeTheyAreCompared) {
    const Scratch scratch;
    std::string army = frankish_army;
    for (int each = 0; each < 200; ++each) army += fmt::format("[special-rules.r{}]\n", each);
    EXPECT_TRUE(is_refused("check " + scratch.write("a.toml", army),
                           {"special-rules: it has 201 entries", "limit is 150"}));
}

TEST(AnArmysOwnRules, ComeFromTheHouseRulesThatAListNames) {
    const Tree house = parse_toml({"club.toml", angons + "[special-rules.woad]\npoints = 1"});
    const Imported list =
        import_army({"list",
                     "Unit,Type,Special\nSalians,Franks,\nGuard,heavy-infantry,\"Angons, Elite\"\n",
                     "hail-caesar",
                     {},
                     house});
    EXPECT_THAT(specials_of(list.army.units[0]), ElementsAre("angon"));
    EXPECT_THAT(specials_of(list.army.units[1]), ElementsAre("elite", "angon"));
    EXPECT_THAT(list.toml, Not(HasSubstr("woad")));
    EXPECT_EQ(import_army({"army.toml", list.toml}).points, list.points);
}

TEST(AnArmysUnit, YieldsToAValueTypedUnderEitherName) {
    const std::string call =
        "odds marnon shoot --army marnon-castle:1 shooter=crossbowmen target=sappers --json ";
    EXPECT_EQ(run_line(call + "target.armour=full").out, run_line(call + "armour=full").out);
    EXPECT_NE(run_line(call + "target.armour=full").out, run_line(call).out);
}

const std::string kept_army = R"(format = 1
rules = "hail-caesar"
name = "Dales"
units = [
    { name = "Dale men", troop = "legionaries", unenforced = ["Levy", "Woad", "Feigned Flight"] },
    { name = "Ash poles", troop = "heavy-infantry", short-range = 2, unenforced = ["Short range 0 when shooting"] },
]
)";

TEST(AKeptArmy, IsOfferedTheRulesThatItListsAndAstragalHas) {
    const Imported kept = import_army({"army.toml", kept_army});
    EXPECT_THAT(kept.army.units[0].listing.unenforced,
                ElementsAre("Levy", "Woad", "Feigned Flight"));
    EXPECT_THAT(kept.offer, HasSubstr("Dale men: Levy, Feigned Flight; Ash poles: Short range 0"));

    const Imported taken = import_army({.name = "army.toml", .bytes = kept_army, .enforces = true});
    EXPECT_THAT(specials_of(taken.army.units[0]),
                ElementsAre("pilum", "drilled", "feigned-flight", "levy"));
    EXPECT_THAT(taken.army.units[0].listing.unenforced, ElementsAre("Woad"));
    EXPECT_EQ(taken.army.units[1].entry.find("short-range")->text(), "2/0");
    EXPECT_THAT(import_army({"army.toml", taken.toml}).offer, IsEmpty());
}

}  // namespace
}  // namespace astragal::test
