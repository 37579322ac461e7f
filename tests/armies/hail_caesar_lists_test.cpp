#include <gmock/gmock.h>

#include "armies/cards.hpp"
#include "armies/listed.hpp"
#include "formats/toml.hpp"

namespace astragal::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Recruit listed_unit(const std::string& type, const std::string& special = "",
                    const std::string& size = "") {
    return imported_text(
               fmt::format("Unit,Type,Special,Size\nX,{},\"{}\",{}\n", type, special, size))
        .army.units.at(0);
}

TEST(HailCaesarLists, HC55_APriceIsTheFormulas) {
    EXPECT_EQ(listed_unit("legionaries").price.working(),
              "7 clash + 7 sustained + 3 short + 6 stamina + 3 save + 3 pilum + 3 drilled = 32");
    const auto price = [](const auto&... row) { return points_of(listed_unit(row...)); };
    EXPECT_EQ(price("hoplites"), 7 + 7 + 3 + 6 + 3 + 3 + 3);
    EXPECT_EQ(price("two-handed-infantry"), 8 + 7 + 2 + 6 + 3 + 1);
    EXPECT_EQ(price("cataphracts"), 9 + 6 + 3 + 6 + 3 + 3 + 1 + 3);
    EXPECT_EQ(price("light-chariots"), 6 + 5 + 4 + 6 + 3 + 3);
    EXPECT_EQ(price("camels", "Feigned flight"), 4 + 3 + 2 + 2 + 4 + 1 + 2 + 2);
    EXPECT_EQ(price("elephants"), 4 + 3 + 1 + 6 + 3 + 6);
    EXPECT_EQ(price("light-artillery", "Drilled", "small"), 1 + 1 + 1 + 2 + 1 + 6 + 3);
    EXPECT_EQ(price("heavy-artillery"), 1 + 1 + 3 + 3 + 15);
    EXPECT_EQ(price("medium-infantry", "Stubborn, Militia, Freshly raised, Eager"),
              6 + 6 + 3 + 6 + 2 + 2 - 3 - 1);
    EXPECT_EQ(price("slingers", "Levy, Marksmen"), 2 + 2 + 2 + 2 + 4 - 2 + 1);
    EXPECT_EQ(price("heavy-cavalry", "Lance, Kontos"), 9 + 6 + 3 + 6 + 3 + 3 + 3);
}

TEST(HailCaesarLists, HC55_AListsOwnPriceStandsAndPricesAreData) {
    const std::string list =
        "Unit,Type,Ld,Points\nA,warband,,40\nB,warband,,\nKing,general,9,\nEarl,commander,8,\n";
    EXPECT_EQ(imported_text(list).points, 40 + 28 + 25);
    const Tree house = parse_toml(
        {"club.toml", "points.each-stamina = 2\nspecial-rules.wild-fighters.points = 5"});
    EXPECT_EQ(import_army({"list", list, "hail-caesar", {}, house}).points, 40 + 36 + 25);
}

TEST(HailCaesarLists, TheirRulesAndSplitValuesAreAllEnforced) {
    const Imported list = imported_text(
        "Unit,Type,Short,Special\nTuskers,elephants,,Elephant\nAsh poles,heavy-infantry,2/0\n"
        "Dart boys,medium-infantry,0/3,\"Levy, Feigned Flight, Marksmen\"\n");
    for (const Recruit& unit : list.army.units) EXPECT_THAT(unit.listing.unenforced, IsEmpty());
    EXPECT_THAT(army_table(list.army).rows.at(1), testing::Contains("2/0"));
    EXPECT_EQ(list.points, 23 + 25 + (23 - 3 + 3 + 1));
}

TEST(HailCaesarLists, ARuleIsKnownHoweverTheyWriteIt) {
    for (const auto& [written, key] : {std::pair{"Wild Fighters 2", "wild-fighters-2"},
                                       {"Wild fighter (1)", "wild-fighters-1"},
                                       {"Wild Fighters", "wild-fighters"},
                                       {"Elite 4+", "elite"},
                                       {"Two-handed weapons", "double-handed"},
                                       {"Marauder", "marauders"},
                                       {"Extra to give unit Parthian Shot", "parthian-shot"}})
        EXPECT_THAT(specials_of(listed_unit("medium-infantry", written)), ElementsAre(key))
            << written;
    const Recruit slingers = listed_unit("skirmishers", "Slings");
    EXPECT_EQ(slingers.values.find("missile")->text(), "sling");
    EXPECT_EQ(slingers.values.find("long")->text(), "2");
    EXPECT_THAT(listed_unit("light-artillery", "Slings").listing.unenforced, ElementsAre("Slings"));
}

TEST(HailCaesarLists, AGuessedTypeBringsNoSpecialRule) {
    const Imported list = imported_text(
        "Unit,Clash\nGallic warband,9\nGreen legionaries,5\nHeavy artillery,1\nWar elephants,4\n");
    EXPECT_THAT(specials_of(list.army.units[0]), IsEmpty());
    EXPECT_THAT(specials_of(list.army.units[1]), IsEmpty());
    EXPECT_EQ(list.army.units[2].values.find("troop")->text(), "heavy-artillery");
    EXPECT_THAT(specials_of(list.army.units[3]), ElementsAre("elephant"));
}

TEST(HailCaesarLists, NumbersAloneDoNotTakeAwayAUnitsShots) {
    const Imported list = imported_text("Unit,Clash,Sustained,Save,Stamina\nGuard,8,7,4+,6\n");
    EXPECT_THAT(stat_lines(list), ElementsAre("Guard: heavy-infantry 8 7 3 0 4+ 6"));
}

TEST(HailCaesarLists, AClubsKeyIsNotTakenForASpellingOfOurs) {
    const Tree house =
        parse_toml({"club.toml", "special-rules.pila.points = 7\nspecial-rules.elites.points = 8"});
    const Imported list = import_army(
        {"list", "Unit,Type,Special\nX,warband,\"Pila, Elites\"\n", "hail-caesar", {}, house});
    EXPECT_THAT(specials_of(list.army.units.at(0)), ElementsAre("pila", "elites"));
    EXPECT_EQ(list.points, 25 + 7 + 8);
}

}  // namespace
}  // namespace astragal::test
