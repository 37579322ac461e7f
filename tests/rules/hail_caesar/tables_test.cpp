#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "rules/hail_caesar/resolved.hpp"

namespace astragal::hail_caesar {
namespace {

TEST(Profiles, HC1_EachTypeHasItsValues) {
    std::map<std::string, std::string> lines;
    for (const auto& [key, troop] : standard_rules()->troops) {
        lines[key] =
            fmt::format("{} {} {} {} {} {} {} {}", troop.clash.value, troop.sustained.value,
                        troop.short_range.text(), troop.long_range.value, troop.save.text(),
                        troop.stamina.value, name_of(troop.tests_as),
                        fmt::join(standard_rules()->specials.keys_in(troop.rules), ","));
    }
    const std::map<std::string, std::string> expected{
        {"heavy-infantry", "7 7 3 0 4+ 6 infantry "},
        {"legionaries", "7 7 3 0 4+ 6 infantry pilum,drilled"},
        {"medium-infantry", "6 6 3 0 5+ 6 infantry "},
        {"light-infantry", "5 5 3 0 6+ 6 infantry "},
        {"warband", "9 6 2 0 5+ 6 infantry wild-fighters"},
        {"heavy-cavalry", "9 6 3 0 4+ 6 cavalry "},
        {"cataphracts", "9 6 3 0 4+ 6 cavalry kontos"},
        {"medium-cavalry", "8 5 3 0 5+ 6 cavalry "},
        {"light-cavalry", "7 5 3 0 6+ 6 cavalry "},
        {"skirmishers", "3 2 2 0 none 4 skirmishers "},
        {"archers", "4 4 3 3 6+ 6 infantry "},
        {"horse-archers", "4 2 2 2 6+ 4 cavalry "},
        {"light-chariots", "6 5 4 0 4+ 6 cavalry "},
        {"elephants", "4 3 1 0 4+ 6 infantry elephant"},
        {"light-artillery", "1 1 2 2 none 3 infantry "},
        {"skirmish-archers", "2 2 2 2 none 4 skirmishers "},
        {"slingers", "2 2 2 2 none 4 skirmishers "},
        {"medium-archers", "5 5 3 3 5+ 6 infantry "},
        {"crossbowmen", "5 5 3 3 5+ 6 infantry "},
        {"hoplites", "7 7 3/0 0 4+ 6 infantry phalanx,long-spear"},
        {"phalangites", "7 7 3/0 0 4+ 6 infantry phalanx,pike"},
        {"two-handed-infantry", "8 7 2/0 0 4+ 6 infantry double-handed"},
        {"knights", "9 6 3/0 0 4+ 6 cavalry lance"},
        {"light-horse-archers", "5 3 2 2 6+ 4 cavalry "},
        {"camels", "4 3 2 2 6+ 4 cavalry "},
        {"medium-artillery", "1 1 0 3 none 3 infantry "},
        {"heavy-artillery", "1 1 0 3 none 3 infantry "}};
    EXPECT_EQ(lines, expected);
}

/// The results of scores from 2 to 10, in the table's letters.
std::string column(const std::string& words) {
    const std::map<std::string, std::string> letters{
        {"hold", "H"},        {"hold-disordered-or-retreat", "W"},
        {"give-ground", "G"}, {"give-ground-disordered", "Gd"},
        {"retreat", "R"},     {"retreat-disordered", "Rd"},
        {"break", "B"}};
    std::vector<std::string> results;
    for (const char* faces : {"11", "12", "22", "23", "33", "34", "44", "45", "55"})
        results.push_back(letters.at(resolve("break-test " + words, faces)["test"]));
    return fmt::format("{}", fmt::join(results, " "));
}

TEST(BreakTest, HC17_InfantryInMelee) {
    EXPECT_EQ(column("unit=warband"), "B Gd Gd Gd G G H H H");
    EXPECT_EQ(column("unit=warband unit.casualties=6"), "B B B Gd G G H H H");
    EXPECT_EQ(column("unit=warband margin=2"), "B B B Gd Gd Gd G G H");
}

TEST(BreakTest, HC18_CavalryAndSkirmishersInMelee) {
    EXPECT_EQ(column("unit=cataphracts"), "B B Gd Gd Gd Gd G G H");
    EXPECT_EQ(column("unit=cataphracts unit.casualties=6"), "B B B B Gd Gd G G H");
    EXPECT_EQ(column("unit=skirmishers"), "B B B B B B Gd Gd H");
    EXPECT_EQ(column("unit=skirmishers unit.casualties=4"), "B B B B B B B Gd H");
}

TEST(BreakTest, HC18_UnderShooting) {
    const auto shot = [](const char* type, int casualties) {
        return column(fmt::format("cause=shooting unit={} unit.casualties={}", type, casualties));
    };
    EXPECT_EQ(shot("warband", 0), "Rd Rd Rd W W H H H H");
    EXPECT_EQ(shot("warband", 1), "B Rd Rd W W H H H H");
    EXPECT_EQ(shot("warband", 6), "B B Rd W W H H H H");
    EXPECT_EQ(shot("cataphracts", 0), "Rd Rd Rd Rd Rd R H H H");
    EXPECT_EQ(shot("cataphracts", 1), "B Rd Rd Rd Rd R H H H");
    EXPECT_EQ(shot("cataphracts", 6), "B B B Rd Rd R H H H");
    EXPECT_EQ(shot("skirmishers", 0), "B B Rd Rd Rd Rd Rd R H");
    EXPECT_EQ(shot("skirmishers", 1), "B B B Rd Rd Rd Rd R H");
    EXPECT_EQ(shot("skirmishers", 4), "B B B B Rd Rd Rd R H");
}

TEST(Volley, HC38_ModifiersToHitSaveAndTest) {
    const auto shot = [](const std::string& words, const std::string& handfuls = "") {
        return resolve("shoot shooter=archers target=warband " + words, handfuls);
    };
    EXPECT_EQ(shot("range=12").dice(), "3@4");
    for (const char* words : {"range=13", "shooter.disordered=true", "shooter.casualties=6",
                              "obscured=true", "target.formation=open obscured=true"}) {
        EXPECT_EQ(shot(words).dice(), "3@5") << words;
    }
    EXPECT_EQ(shot("cover=true", "=1").dice(), "3@4 1@4");
    EXPECT_EQ(shot("target.casualties=5", "655 =0 44")["test"], "hold-disordered-or-retreat");
    EXPECT_EQ(shot("target.casualties=4", "655 =0 44")["test"], "hold");
}

TEST(Volley, HC39_ATestudoSavesTwoBetter) {
    EXPECT_EQ(resolve("shoot shooter=archers target=warband target.formation=testudo", "=1").dice(),
              "3@4 1@3");
}

}  // namespace
}  // namespace astragal::hail_caesar
