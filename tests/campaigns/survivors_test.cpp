#include <gmock/gmock.h>

#include "campaigns/battle.hpp"
#include "game/losses.hpp"

namespace astragal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

/// Each unit of the army's file, with its value for `key`, or "-" if it has none.
std::map<std::string, std::string> column_of(const Survivors& survivors, std::string_view key) {
    std::map<std::string, std::string> column;
    for (const Recruit& unit : army_from(survivors.toml.value()).units) {
        const Tree* value = unit.entry.find(key);
        column[unit.name] = value != nullptr ? value->text() : "-";
    }
    return column;
}

std::string refusal_of_unit(std::string_view rules, std::string_view unit) {
    try {
        army_from(army_text(rules, "Army", fmt::format("units = [{{ {} }}]", unit)));
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

class AtEitherVenue : public testing::TestWithParam<Venue> {
protected:
    /// The army under test is the second side, so that its units' ids do not begin at 0.
    static StagedBattle against(std::string_view rules, std::string_view foe,
                                std::string_view own) {
        return {army_text(rules, "Foe", foe), army_text(rules, "Ours", own), GetParam()};
    }
    static constexpr Side ours = Side::second;
};

constexpr auto hail_caesar_foe = R"(
commanders = [{ name = "Caratacus", general = true }]
units = [{ name = "Tribe", troop = "warband" }])";
constexpr auto legion = R"(
commanders = [
  { name = "Paulinus", leadership = 9, general = true, division = "Legion", points = 25, unenforced = ["Wary"] },
  { name = "Cerialis", leadership = 7, division = "Wing" },
]
units = [
  { name = "First", troop = "legionaries", division = "Legion", casualties = 1, points = 40, unenforced = ["Eagle"] },
  { name = "Second", troop = "legionaries", division = "Legion" },
  { name = "Third", troop = "legionaries", division = "Legion", casualties = 3 },
  { name = "Horse", troop = "medium-cavalry", division = "Wing" },
])";

TEST_P(AtEitherVenue, HailCaesarCarriesCasualties) {
    const StagedBattle battle = against("hail-caesar", hail_caesar_foe, legion);
    EXPECT_EQ(battle.entry("Third").losses, "3/6 hurt");
    battle.amend("First", "casualties=6");
    battle.amend("Third", "casualties=2");  // It has been rallied.
    battle.amend("Horse", "casualties=1 broken=true");

    const Survivors left = battle.survivors(ours);
    EXPECT_THAT(column_of(left, "casualties"),
                ElementsAre(Pair("First", "6"), Pair("Second", "-"), Pair("Third", "2")));
    EXPECT_EQ(left.summary(), "3 of 4 units go on, 2 hurt.");
    EXPECT_THAT(left.notes, ElementsAre("Cerialis has lost Wing, and is free to lead others."));
    EXPECT_EQ(column_of(left, "points")["First"], "40");
    EXPECT_THAT(*left.toml, testing::AllOf(HasSubstr("Eagle"), HasSubstr("Wary")));
    EXPECT_EQ(army_from(*left.toml).commanders.front().points, 25);

    // First lost 5 in this battle, of which 2 recover. The horse lost all 6, and 3 recover.
    EXPECT_THAT(column_of(battle.survivors(ours, "half"), "casualties"),
                ElementsAre(Pair("First", "4"), Pair("Horse", "3"), Pair("Second", "-"),
                            Pair("Third", "2")));
    EXPECT_EQ(column_of(battle.survivors(ours, "all"), "casualties")["First"], "1");
}

TEST(HailCaesarSurvivors, ADeputyTakesThePlaceOfACommanderWhoHasFallen) {
    const StagedBattle battle(army_text("hail-caesar", "Foe", hail_caesar_foe),
                              army_text("hail-caesar", "Ours", legion), Venue::table);
    battle.amend("Horse", "division.deputy=true");
    const auto second_in_command = [&](const char* share) {
        const ListedCommander he =
            army_from(*battle.survivors(Side::second, share).toml).commanders.back();
        return fmt::format("{}, {}, {}", he.name, he.leadership->value, *he.division);
    };
    EXPECT_EQ(second_in_command("half"), "Cerialis's deputy, 6, Wing");
    EXPECT_EQ(second_in_command("all"), "Cerialis, 7, Wing");
    EXPECT_THAT(battle.survivors(Side::second).notes,
                ElementsAre("Cerialis has fallen, and a deputy takes over."));
    EXPECT_TRUE(battle.survivors(Side::first).notes.empty());
}

TEST(HailCaesarSurvivors, ADivisionThatStartsShakenStandsUntilItIsHurtAgain) {
    const StagedBattle battle(army_text("hail-caesar", "Foe", hail_caesar_foe),
                              army_text("hail-caesar", "Ours", R"(units = [
  { name = "Spent", troop = "warband", division = "Left", casualties = 6 },
  { name = "Worn", troop = "warband", division = "Right", casualties = 6 },
  { name = "Fresh", troop = "warband", division = "Right" },
])"),
                              Venue::table);
    EXPECT_THAT(battle.entry("Spent").state(battle.game().scenario().names), HasSubstr("shaken"));
    battle.amend("Fresh", "casualties=6");
    while (battle.game().progress().turn < 2) battle.order("next");
    EXPECT_FALSE(has_fallen(battle.entry("Spent")));
    EXPECT_TRUE(has_fallen(battle.entry("Worn")));
}

TEST_P(AtEitherVenue, SuccessorsCarriesFiguresAndWounds) {
    const StagedBattle battle = against("successors", R"(
commanders = [{ name = "Antiochus" }]
units = [{ name = "Gauls", troop = "gauls", figures = 12 }])",
                                        R"(
commanders = [{ name = "Ptolemy", division = "Guard" }, { name = "Echecrates", division = "Greeks" }]
units = [
  { name = "Pikes", troop = "phalangites-1", figures = 48, divisions = true, lost = 4 },
  { name = "Guard", troop = "hoplites", figures = 16 },
  { name = "Greeks", troop = "hoplites", figures = 16, lost = 5 },
  { name = "Beasts", troop = "elephants", figures = 3, wounds-taken = 1 },
])");
    EXPECT_EQ(battle.entry("Pikes left").losses, "14/16");
    EXPECT_EQ(battle.entry("Pikes right").losses, "15/16");
    EXPECT_EQ(battle.entry("Beasts").losses, "3/3, 1 wound");
    EXPECT_EQ(battle.game().whole_picture().standing[ours].lost, 0);
    battle.amend("Pikes centre", "figures=0 status=destroyed");
    battle.amend("Guard", "figures=9 status=routing");
    battle.amend("Greeks", "figures=8 status=fled");
    battle.amend("Beasts", "figures=2 wounds=2");

    const Survivors left = battle.survivors(ours);
    EXPECT_THAT(column_of(left, "lost"),
                ElementsAre(Pair("Beasts", "1"), Pair("Guard", "7"), Pair("Pikes", "19")));
    EXPECT_EQ(column_of(left, "wounds-taken")["Beasts"], "2");
    EXPECT_THAT(left.notes, ElementsAre("Echecrates has fallen."));
    EXPECT_THAT(army_from(*left.toml).commanders,
                ElementsAre(testing::Field(&ListedCommander::name, "Ptolemy")));

    // Of 5 wounds, 7 figures, 11 and 15, there recover 2, 3, 5 and 7.
    const Survivors rested = battle.survivors(ours, "half");
    EXPECT_THAT(column_of(rested, "lost"), ElementsAre(Pair("Beasts", "1"), Pair("Greeks", "11"),
                                                       Pair("Guard", "4"), Pair("Pikes", "12")));
    EXPECT_EQ(column_of(rested, "wounds-taken")["Beasts"], "-");
    EXPECT_EQ(army_from(*battle.survivors(ours, "all").toml).commanders.size(), 2U);
}

TEST_P(AtEitherVenue, ClassicalHackCarriesFiguresAndNations) {
    const StagedBattle battle =
        against("classical-hack", "units = [{ name = 'Stormers', troop = 'spearmen' }]", R"(
army = "macedonian"
units = [
  { name = "Guards", troop = "hoplites", figures = 12, lost = 2 },
  { name = "Levy", troop = "spearmen", figures = 9 },
])");
    EXPECT_EQ(battle.entry("Guards").losses, "10/12");
    battle.amend("Guards", "figures=5");
    battle.amend("Levy", "figures=7 status=captured");
    EXPECT_THAT(column_of(battle.survivors(ours), "lost"),
                ElementsAre(Pair("Fugitives", "-"), Pair("Guards", "7")));
    EXPECT_THAT(column_of(battle.survivors(ours, "third"), "lost"),
                ElementsAre(Pair("Fugitives", "-"), Pair("Guards", "6"), Pair("Levy", "6")));
    EXPECT_EQ(column_of(battle.survivors(ours), "army")["Guards"], "macedonian");
    // It named none, and fought as the besiegers' usual nation.
    EXPECT_EQ(column_of(battle.survivors(Side::first), "army")["Stormers"], "macedonian");
}

TEST(ClassicalHackSurvivors, GainARamWhoseNameIsFree) {
    // Even odds call for two rams.
    const StagedBattle battle(
        army_text(
            "classical-hack", "Host",
            "units = [{ name = 'Foot', troop = 'spearmen' }, { name = 'Ram 2', troop = 'ram' }]"),
        army_text("classical-hack", "Town", "units = [{ name = 'Watch', troop = 'spearmen' }]"),
        Venue::table);
    EXPECT_THAT(column_of(battle.survivors(Side::first), "troop"),
                ElementsAre(Pair("Foot", "spearmen"), Pair("Ram 2", "ram"), Pair("Ram 3", "ram")));
}

TEST_P(AtEitherVenue, MarnonCarriesFigures) {
    const StagedBattle battle =
        against("marnon", "units = [{ name = 'Host', figures = 20 }]", R"(units = [
  { name = "Knights", figures = 10, lost = 3, commander = true },
  { name = "Riders", figures = 4 },
  { name = "Levy", figures = 12, lost = 1 },
])");
    // 80% of the 22 who start, rounded up.
    const Standing standing = battle.game().whole_picture().standing[ours];
    EXPECT_EQ(std::pair(standing.lost, standing.limit), std::pair(0, 18));
    battle.amend("Knights", "figures=4");
    battle.amend("Riders", "figures=3 fate=escaped");
    battle.amend("Levy", "figures=6 fate=fled");
    EXPECT_THAT(column_of(battle.survivors(ours), "lost"),
                ElementsAre(Pair("Knights", "6"), Pair("Riders", "1")));
    EXPECT_THAT(column_of(battle.survivors(ours, "2/3"), "lost"),
                ElementsAre(Pair("Knights", "4"), Pair("Levy", "5"), Pair("Riders", "1")));
}

TEST_P(AtEitherVenue, AgeOfMagicCarriesMen) {
    const StagedBattle battle = against(
        "age-of-magic", "units = [{ name = 'Orcs', men = 900, melee = 20, defence = 15 }]", R"(
[special-rules.grim]
name = "Grim"
text = "They never smile."
[[units]]
name = "Pikes"
men = 1000
lost = 600
melee = 22
defence = 17
rules = ["grim"]
leader = { name = "The Provost", tactics = 4 }
[[units]]
name = "Bows"
men = 300
melee = 13
defence = 11)");
    // Half of the 700 who start.
    const Standing standing = battle.game().whole_picture().standing[ours];
    EXPECT_EQ(std::pair(standing.lost, standing.limit), std::pair(0, 350));
    const EarlierLosses earlier(battle.game().whole_picture());
    battle.amend("Pikes", "men=325");
    battle.amend("Bows", "men=200 morale=routing");
    const ArmyLosses reported = army_losses(battle.game().whole_picture(), earlier);
    EXPECT_EQ(std::pair(reported.lost[ours], reported.full_strength[ours]), std::pair(375, 700));

    const Survivors left = battle.survivors(ours);
    EXPECT_THAT(column_of(left, "lost"), ElementsAre(Pair("Pikes", "675")));
    EXPECT_THAT(*left.toml, testing::AllOf(HasSubstr("never smile"), HasSubstr("The Provost")));
    EXPECT_THAT(column_of(battle.survivors(ours, "10%"), "lost"),
                ElementsAre(Pair("Bows", "270"), Pair("Pikes", "668")));

    battle.amend("Pikes", "men=0");
    EXPECT_EQ(battle.survivors(ours).toml, std::nullopt);
    EXPECT_EQ(battle.survivors(ours).summary(), "No unit is left.");
}

INSTANTIATE_TEST_SUITE_P(, AtEitherVenue, testing::Values(Venue::screen, Venue::table),
                         [](const auto& each) {
                             return each.param == Venue::table ? "table" : "screen";
                         });

TEST(HurtUnits, ThatWouldStartDestroyedAreRefused) {
    EXPECT_THAT(refusal_of_unit("hail-caesar", "troop = 'warband', casualties = 7"),
                HasSubstr("cannot start with 7 casualties, since its stamina is 6"));
    for (const auto& [rules, unit] : std::vector<std::pair<const char*, const char*>>{
             {"successors", "troop = 'gauls', figures = 8, lost = 8"},
             {"successors", "troop = 'hoplites', figures = 24, divisions = true, lost = 22"},
             {"classical-hack", "troop = 'spearmen', figures = 8, lost = 8"},
             {"marnon", "name = 'Levy', figures = 8, lost = 9"},
             {"age-of-magic", "name = 'Levy', men = 8, melee = 1, defence = 1, lost = 8"}}) {
        EXPECT_THAT(refusal_of_unit(rules, unit), HasSubstr("would start destroyed")) << unit;
    }
    EXPECT_THAT(refusal_of_unit("successors", "troop = 'elephants', figures = 2, wounds-taken = 4"),
                HasSubstr("must be under 4"));
}

TEST(Recovery, IsAnExactShareRoundedDown) {
    const auto of_nine = [](const char* share) { return Recuperation::parse(share).of(9); };
    EXPECT_THAT((std::array{of_nine("none"), of_nine("Third"), of_nine("33%"), of_nine("half"),
                            of_nine("2/3"), of_nine("100%")}),
                ElementsAre(0, 3, 2, 4, 6, 9));
    for (const char* bad : {"", "50", "101%", "-1%", "3/2", "1/0", "most"})
        EXPECT_THROW(Recuperation::parse(bad), InputError) << bad;
}

}  // namespace
}  // namespace astragal::test
