// What the words of a sheet's rows give: types, weapons, special rules and options.

#include <boost/json/value.hpp>
#include <gmock/gmock.h>

#include "armies/listed.hpp"
#include "armies/options.hpp"
#include "formats/toml.hpp"

namespace astragal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

const std::string full_headings = "Unit,Clash,Sustained,Short,Long,Save,Stamina,Special,Points\n";

/// "+4: long range 2, missile bow", for each of a unit's options.
std::vector<std::string> offers_of(const Recruit& unit) {
    std::vector<std::string> lines;
    for (const UnitOption& option : options_of(listed_entry(unit))) {
        const std::string price = option.points ? fmt::format("{:+}", option.points->value) : "";
        lines.push_back(fmt::format("{}: {}", price, option.effect()));
    }
    return lines;
}

std::string value_text(const Recruit& unit, const char* key) {
    return unit.values.find(key)->text();
}

TEST(SheetWords, TheFirstLineOfACellIsTheName) {
    const Imported list = imported_file("description.csv");
    EXPECT_THAT(stat_lines(list),
                ElementsAre("Heavy cavalry of the moor: heavy-cavalry 8 6 2 0 4+ 6",
                            "Medium cavalry of the dale: medium-cavalry 7 5 2 0 5+ 6"));
    for (const Recruit& unit : list.army.units) EXPECT_THAT(specials_of(unit), IsEmpty());
}

TEST(SheetWords, StrayWordsGiveNoTypeOrWeapon) {
    const Imported list = imported_file("names.csv");
    EXPECT_THAT(stat_lines(list),
                ElementsAre("Chariot escort light infantry: light-infantry 4 3 2 0 6+ 4",
                            "Non lance-armed light cavalry: light-cavalry 6 3 2 0 6+ 4",
                            "Heavy artillery: heavy-artillery 1 1 0 4 none 3",
                            "Green legionaries: legionaries 5 5 2 0 4+ 6"));
    for (const Recruit& unit : list.army.units) EXPECT_THAT(specials_of(unit), IsEmpty());
}

TEST(SheetWords, WhatANameDeniesOrOnlySpeaksOfIsNotGiven) {
    for (const char* name :
         {"Non-lance heavy cavalry", "Heavy cavalry (no lances)", "Heavy cavalry without lances",
          "Heavy cavalry w/o lances or bows", "Heavy cavalry not armed with lances",
          "Lance-less heavy cavalry", "Anti-elephant heavy cavalry",
          "Heavy cavalry who dread pikes", "Heavy cavalry. Feared by all pikemen on foot.",
          "Heavy cavalry with light infantry", "Heavy cavalry with no bows or long spears",
          "Elephant escort heavy cavalry"}) {
        const Recruit unit =
            imported_text(fmt::format("Unit,Clash\n{},9\n", name)).army.units.at(0);
        EXPECT_EQ(value_text(unit, "troop"), "heavy-cavalry") << name;
        EXPECT_EQ(value_text(unit, "missile"), "none") << name;
        EXPECT_THAT(specials_of(unit), IsEmpty()) << name;
    }
    const Imported list =
        imported_text("Unit,Clash\nHeavy cavalry without bows but with lances,9\n");
    EXPECT_THAT(specials_of(list.army.units.at(0)), ElementsAre("lance"));
}

TEST(SheetWords, NumbersOutweighThem) {
    EXPECT_THAT(stat_lines(imported_text(full_headings + "Scorpion guard,7,7,3,0,4+,6\n"
                                                         "The Elephants,7,7,3,0,4+,6\n"
                                                         "Old archers,5,5,3,0,6+,6\n")),
                ElementsAre("Scorpion guard: heavy-infantry 7 7 3 0 4+ 6",
                            "The Elephants: heavy-infantry 7 7 3 0 4+ 6",
                            "Old archers: light-infantry 5 5 3 0 6+ 6"));
}

TEST(SheetWords, OtherRulesHeedDenialsToo) {
    const Imported greeks = imported_text(
        "Unit,Figures\nAnti-elephants hoplites,16\nGauls with elephants,12\nNon hoplites,8\n"
        "\"Thracians\nThey fear heavy cavalry.\",8\n",
        "successors");
    std::vector<std::string> types;
    types.reserve(greeks.army.units.size());
    for (const Recruit& unit : greeks.army.units) types.push_back(value_text(unit, "troop"));
    EXPECT_THAT(types, ElementsAre("hoplites", "gauls", "thracians"));
    EXPECT_THAT(skipped_names(greeks), ElementsAre("Non hoplites"));

    const Imported garrison = imported_text(
        "Unit,Figures\nDismounted cavalry,8\nFoot without bows,8\nFoot with bows,8\n", "marnon");
    std::vector<std::string> arms;
    arms.reserve(garrison.army.units.size());
    for (const Recruit& unit : garrison.army.units) arms.push_back(value_text(unit, "arms"));
    EXPECT_THAT(arms, ElementsAre("foot", "foot", "archers"));
}

TEST(SheetWords, OnlyATypeThatIsNamedBringsItsRules) {
    const Tree house = parse_toml({"club.toml", R"(special-rules.grim.points = 1
troops.guard = { like = "hoplites", name = "Guard", rules = ["grim"] })"});
    for (const char* rules : {"successors", "classical-hack", "hail-caesar"}) {
        const Imported list = import_army(
            {"list", "Unit,Type,Figures\nA,guard,16\nOld hoplites,,16\n", rules, {}, house});
        EXPECT_THAT(specials_of(list.army.units.at(0)), ElementsAre("grim")) << rules;
    }
    const Imported guessed =
        import_army({"list", "Unit,Figures\nOld guard,16\n", "successors", {}, house});
    EXPECT_THAT(guessed.inferred.at(0), testing::Contains(HasSubstr("not given grim")));
    EXPECT_THAT(guessed.toml, HasSubstr("rules = []"));
}

TEST(SheetWords, WeaponsMayBeUnderSpecial) {
    const Imported list = imported_file("weapons.csv");
    std::vector<std::string> lines;
    lines.reserve(list.army.units.size());
    for (const Recruit& unit : list.army.units) {
        lines.push_back(fmt::format("{}: {} {} {}", unit.name, value_text(unit, "missile"),
                                    value_text(unit, "long"), fmt::join(specials_of(unit), " ")));
    }
    EXPECT_THAT(lines,
                ElementsAre("Balearics: sling 2 ", "Cretans: bow 2 ", "Hastati: none 0 pilum",
                            "Triarii: none 0 stubborn long-spear",
                            "Phalangites: none 0 phalanx pike", "Companions: none 0 lance",
                            "Gaesati: none 0 fanatic", "Sum of all fears: none 0 wild-fighters",
                            "Nellie: none 0 elephant", "Scorpion: artillery 2 "));
    EXPECT_THAT(list.inferred.at(6), ElementsAre(HasSubstr("so it lacks wild-fighters")));
    EXPECT_THAT(skipped_names(list), ElementsAre("Reserve"));
}

TEST(SheetWords, AWeaponOrAnUnknownRuleLeavesANamedTypeItsOwn) {
    const Imported list = imported_text(
        "Unit,Type,Special\nA,legionaries,Bows\nB,Legionary.,Woad\nC,legionaries,Long spears\n"
        "D,legionaries,No pila\nE,warband,Two-handed weapons\nF,legionaries,-\n");
    const auto& units = list.army.units;
    EXPECT_THAT(specials_of(units.at(0)), UnorderedElementsAre("pilum", "drilled"));
    EXPECT_THAT(specials_of(units.at(1)), UnorderedElementsAre("pilum", "drilled"));
    EXPECT_THAT(specials_of(units.at(2)), UnorderedElementsAre("long-spear", "drilled"));
    EXPECT_THAT(specials_of(units.at(3)), ElementsAre("drilled"));
    EXPECT_THAT(specials_of(units.at(4)), UnorderedElementsAre("double-handed", "wild-fighters"));
    EXPECT_THAT(specials_of(units.at(5)), IsEmpty());
}

TEST(SheetWords, CellsMayBeWordedAsPlayersDo) {
    const Imported list = imported_text(
        "Unit,Type,Size,Long,Special\nA,warband,Std,n/a,N/A\nB,skirmishers,,,Armed with bows\n");
    EXPECT_EQ(stat_lines(list).at(0), "A: warband 9 6 2 0 5+ 6");
    EXPECT_THAT(specials_of(list.army.units.at(0)), IsEmpty());
    EXPECT_EQ(value_text(list.army.units.at(1), "missile"), "bow");
}

TEST(SheetWords, ANumberOutOfItsColumnIsNeverPassedOver) {
    for (const char* name : {"3 x Gauls", "Gauls x3", "Gauls (3x)"}) {
        EXPECT_THAT(imported_text(fmt::format("Unit,Type\n{},warband\n", name)).inferred.at(0),
                    ElementsAre(HasSubstr("number in its name")));
    }
    EXPECT_THAT(imported_text("Unit,Type\nLegio X,legionaries\n").inferred.at(0), IsEmpty());
    EXPECT_THAT(skipped_lines(imported_text(full_headings + "Foot,7,7,3,0,4+,6,26\n"
                                                            "Levy,5,5,2,0,6+,6,,15\n")),
                ElementsAre(HasSubstr("Foot: its special rules are a number")));
}

TEST(SheetOptions, BelongToTheUnitAbove) {
    const Imported list = imported_file("options.csv");
    EXPECT_THAT(stat_lines(list),
                ElementsAre("Moor heavy cavalry: heavy-cavalry 9 6 2 0 4+ 6",
                            "Dale heavy infantry with pila: heavy-infantry 7 6 2 0 4+ 6"));
    EXPECT_EQ(points_of(list.army.units.at(0)), 31);
    EXPECT_EQ(points_of(list.army.units.at(1)), 27);
    EXPECT_THAT(offers_of(list.army.units[0]),
                ElementsAre("+4: long range 2, missile bow", "+3: elite"));
    EXPECT_THAT(offers_of(list.army.units[1]), ElementsAre("+2: stubborn"));
    EXPECT_THAT(list.skipped, IsEmpty());
    EXPECT_EQ(import_army({"army.toml", list.toml}).toml, list.toml);
}

TEST(SheetOptions, AreShownByTheCommand) {
    const std::string line = "import --rules hail-caesar " + list_path("options.csv");
    EXPECT_THAT(run_line(line).err, HasSubstr("Extra to add bows (+4 points): long range 2"));
    const boost::json::value option = json_of(line).at("units").at(1).at("options").at(0);
    EXPECT_EQ(option.at("points"), 2);
    EXPECT_EQ(option.at("changes"), "stubborn");
}

TEST(SheetOptions, MayBeWordedInManyWays) {
    for (const auto& [row, offer] : {
             std::pair{"Upgrade to elite,,,,,,,,3", "+3: elite"},
             {"Veterans,-,-,-,-,-,-,Elite,+3 pts", "+3: elite"},
             {"+ Elite,,,,,,,,3", "+3: elite"},
             {"May be elite,,,,,,,,3 each", "+3: elite"},
             {"Option: elite", ": elite"},
             {"Extra for bows,-,-,-,-,-,-,-,4 per unit", "+4: long range 3, missile bow"},
             {"Give them slings,,,,2,,,,'+2", "+2: long range 2, missile sling"},
             {"Reduction to make levy,,,,,,,Levy,3", "-3: levy"},
             {"Raw,6,6,3,0,4+,6,As above,\u22122", "-2: clash 6, sustained 6"},
             {"Replace pila with long spears,,,,,,,,Free", "+0: long spear, no pilum"},
             {"Extra to harden them,+1,,,,,,,+1", "+1: clash 8"},
             {"Extra for a standard,,,,,,,,+5", "+5: Extra for a standard (not enforced)"},
         }) {
        const Imported list =
            imported_text(full_headings + "Heavy infantry,7,7,3,0,4+,6,Pila,29\n" + row);
        ASSERT_EQ(list.army.units.size(), 1U) << row;
        EXPECT_THAT(offers_of(list.army.units[0]), ElementsAre(offer)) << row;
        EXPECT_EQ(list.points, 29) << row;
    }
}

TEST(SheetOptions, ThatAreDoubtfulAreSkipped) {
    for (const auto& [row, why] : {
             std::pair{"Bows,7,7,3,3,4+,6,,4", "may be an option"},
             {"Large,9,9,4,0,4+,8,,8", "may be an option"},
             {"Slings for pila,6,6,2,2,4+,6,,free", "may be an option"},
             {"Veterans,-,-,-,-,-,-,Elite,3", "dashes for all its numbers"},
             {"Upgrade to elite,7,7,3,0,4+,6,Elite,32", "may be the whole unit's"},
             {"Extra to make any infantry elite,,,,,,,,+3", "several units"},
             {"Extra to harden them,many,,,,,,,+3", "clash"},
         }) {
        const Imported list =
            imported_text(full_headings + "Heavy infantry,7,7,3,0,4+,6,Pila,29\n" + row);
        ASSERT_EQ(list.skipped.size(), 1U) << row;
        EXPECT_THAT(list.skipped[0].why, HasSubstr(why));
        EXPECT_THAT(offers_of(list.army.units.at(0)), IsEmpty());
    }
    EXPECT_THAT(skipped_names(imported_text("Unit,Type,Points\nExtra for bows,,+4\nA,warbnad,20\n"
                                            "Extra for slings,,+2\nExtra heavy foot,warband,30\n")),
                ElementsAre("Extra for bows", "A", "Extra for slings"));
}

TEST(SheetOptions, GoToTheUnitThatTheyName) {
    const Imported list = imported_text(
        "Unit,Type,Points\nMoors,light-cavalry,20\nDalesmen,warband,25\n"
        "Extra to make the Moors elite,,+3\n");
    EXPECT_THAT(offers_of(list.army.units.at(0)), ElementsAre("+3: elite"));
    EXPECT_THAT(offers_of(list.army.units.at(1)), IsEmpty());
}

TEST(SheetOptions, GoToTheTroopsThatTheyNameAndNoOthers) {
    const std::string units =
        "Unit,Type,Qty,Points\nSpears,medium-infantry,,23\nSmall units of horse,heavy-cavalry,,25\n"
        "Moors,light-cavalry,,20\n";
    for (const auto& [name, owner] : {
             std::pair{"Extra to make medium infantry elite", 0U},
             {"Extra to give heavy cavalry lances", 1U},
             {"Extra to make the unit elite", 2U},
             {"Extra to make the heavy infantry elite", 2U},
             {"Upgrade to heavy cavalry", 2U},
         }) {
        const Imported list = imported_text(units + name + ",,,+3\n");
        EXPECT_EQ(offers_of(list.army.units.at(owner)).size(), 1U) << name;
    }
    EXPECT_THAT(imported_text(units + "Elite upgrade,,1,3\n").inferred.at(2),
                testing::Contains(HasSubstr("not yet taken")));
}

TEST(SheetOptions, AreReadUnderEveryRuleSet) {
    for (const auto& [rules, text, offer] : {
             std::tuple{"successors", "Type,Figures,Points\nhoplites,16,80\nAdd a rank,20,+20\n",
                        "+20: figures 20"},
             {"classical-hack", "Type,Figures,Points\nhoplites,16,80\nExtra for ladders,,+5\n",
              "+5: ladders"},
             {"marnon", "Unit,Figures,Armour,Points\nFoot,8,half,16\nExtra for full armour,,,+8\n",
              "+8: armour full"},
             {"age-of-magic",
              "Unit,Men,Melee,Defence,Points\nFoot,500,20,15,90\nExtra for pikes,-,22,-,+10\n",
              "+10: melee 22, weapon pike"},
         }) {
        const Imported list = imported_text(text, rules);
        ASSERT_EQ(list.army.units.size(), 1U) << rules;
        EXPECT_THAT(offers_of(list.army.units[0]), ElementsAre(offer)) << rules;
    }
}

TEST(SheetOptions, LimitsOnCopiesAreKept) {
    const Imported list = imported_text("Type,Qty,Min,Max\nwarband,,2,6\narchers,0-2\n");
    ASSERT_EQ(list.army.units.size(), 3U);
    EXPECT_EQ(list.army.units[0].as_listed->find("least")->text(), "2");
    EXPECT_EQ(list.army.units[2].as_listed->find("most")->text(), "2");
}

}  // namespace
}  // namespace astragal::test
