#include <gmock/gmock.h>

#include "armies/army_file.hpp"
#include "armies/import.hpp"
#include "armies/uses.hpp"
#include "dice/seeded_dice.hpp"
#include "formats/toml.hpp"
#include "rules/registry/registry.hpp"
#include "rules/successors/ai/player.hpp"
#include "rules/successors/screen/orders.hpp"
#include "rules/successors/skirmish.hpp"
#include "support/umpire.hpp"

namespace astragal::successors {
namespace {

using testing::HasSubstr;

/// Eight Gauls, four wide.
const Stand led_gauls{"gauls", 8, 30, 20, "commander = 'Brennus'"};

std::string leader_of(const Skirmish& game, const std::string& unit) {
    const Forces forces = game.battle().forces();
    return forces.unit(game.id(unit)).has_commander() ? forces.commander(game.id(unit)) : "nobody";
}

/// Hoplites kill four of the Gauls, who then need 4+ without a commander.
Skirmish mauled(const std::string& risk) {
    Skirmish game = Skirmish::begun(face_off(led_gauls, 2, {"hoplites", 8}));
    game.order("charge S1 N1").rolls("S1", "111111").rolls("N1", "6666");
    game.rolls("S1", risk).rolls("S1", "3").end_turn();
    return game;
}

TEST(SuccessorsCommander, SU51_AddsTwoDiceAndOneToMorale) {
    const Skirmish game = mauled("2");
    EXPECT_EQ(game.dice_of("S1"), "6 for 5+, 1 for 2+, 1 for 3+");
    EXPECT_EQ(game.status("S1"), "steady");
    EXPECT_EQ(leader_of(game, "S1"), "Brennus");
}

TEST(SuccessorsCommander, SU53_FallsOnAOneAndThenSteadiesNobody) {
    const Skirmish game = mauled("1");
    EXPECT_EQ(game.dice_of("S1", "stands"), "1 for 4+");
    EXPECT_EQ(game.status("S1"), "routing");
    EXPECT_EQ(leader_of(game, "S1"), "nobody");
}

TEST(SuccessorsCommander, SU52_RidesOnceToAFreeFriendWithinTwelveInches) {
    // The gaps are 11.85" and 12.85".
    Skirmish game = Skirmish::begun({{led_gauls,
                                      {"gauls", 8, 45, 20},
                                      {"gauls", 8, 14, 20},
                                      {"gauls", 8, 35, 20, "commander = 'Acichorius'"}},
                                     {{"gauls", 8, 30, 60}}});
    EXPECT_EQ(game.refused_by("join S1 S2"), "SU-1");
    game.until(Phase::manoeuvre);
    EXPECT_EQ(game.refused_by("join S1 S3"), "SU-52");
    EXPECT_EQ(game.refused_by("join S1 N1"), "SU-52");
    EXPECT_EQ(game.refused_by("join S1 S4"), "SU-51");
    EXPECT_EQ(game.refused_by("join S2 S3"), "SU-51");
    game.order("join S1 S2");
    EXPECT_EQ(leader_of(game, "S1"), "nobody");
    EXPECT_EQ(leader_of(game, "S2"), "Brennus");
    EXPECT_THAT(game.refusal("join S2 S1"), HasSubstr("already ridden"));
    game.end_turn().until(Phase::manoeuvre).order("join S2 S1");
    EXPECT_EQ(leader_of(game, "S1"), "Brennus");
}

TEST(SuccessorsCommander, SU52_JoinsAMeleeByTheDrillsChoiceAndCannotLeaveIt) {
    Skirmish game = Skirmish::begun({{led_gauls, {"gauls", 8, 40, 20}}, {{"hoplites", 8, 40, 24}}});
    game.order("charge S2 N1").until(Phase::manoeuvre);
    RandomStream random({1});
    game.order(
        CommandText<Order>::spell(drill_order(game.battle(), random), game.battle().setup().names));
    EXPECT_EQ(leader_of(game, "S2"), "Brennus");
    EXPECT_THAT(game.end_turn().until(Phase::manoeuvre).refusal("join S2 S1"),
                HasSubstr("in melee"));
}

TEST(SuccessorsCommander, IsPartOfTheHashOnlyWhereThereIsOne) {
    const Unit alone{{8, 0, 4}};
    EXPECT_EQ(hash_of(alone), hash_of<UnitState>(alone));
    EXPECT_NE(hash_of(Unit{alone, 0}), hash_of(alone));
    EXPECT_NE(hash_of(Unit{alone, 0}), hash_of(Unit{alone, 1}));
}

TEST(SuccessorsCommander, IsWithOneUnitOnly) {
    Stand twin = led_gauls;
    twin.x = 40;
    const Lineup lineup{{led_gauls, twin}, {{"gauls", 8, 30, 60}}};
    EXPECT_THAT([&] { battle_of(lineup.toml()); },
                testing::ThrowsMessage<InputError>(HasSubstr("Brennus is with another unit")));
}

TEST(SuccessorsCommander, AtATableRidesRisksIsCorrectedAndIsLostWithHisUnit) {
    const Lineup lineup{{led_gauls, {"gauls", 8, 40, 20}}, {{"hoplites", 8, 40, 40}}};
    test::Umpire umpire("successors", lineup.toml(), is_high);
    umpire.until("manoeuvre");
    EXPECT_THAT(umpire.refusal("join S1 S2 distance=13"), HasSubstr("rides 12\""));
    EXPECT_EQ(umpire.order("join S1 S2").state("S2"), "8/8; led by Brennus");

    umpire.until("rally").order("correct S2 figures=4 must-test");
    EXPECT_THAT(umpire.dues(), testing::Contains(HasSubstr("Commander's risk: Brennus")));
    EXPECT_THAT(umpire.caution("test", "S2"), HasSubstr("for his life first"));
    EXPECT_EQ(umpire.rolls("S2", "2").order("risk S2 modifier=-1").state("S2"), "4/8");

    umpire.order("correct S2 commander=brennus").order("correct S1 commander=brennus");
    EXPECT_EQ(umpire.state("S2"), "4/8");
    EXPECT_THAT(umpire.order("correct S1 figures=0").order("next").told(),
                HasSubstr("Brennus is lost with S1"));
}

TEST(SuccessorsCommander, GoesFromAListToAQuickBattleAndBack) {
    const Imported list = import_army({"list.csv",
                                       "Name,Type,Figures,Count\nPyrrhus,general\n"
                                       "Officer,commander,,2\nGeneral's guard,Heavy cavalry,8\n"
                                       "Phalanx,phalangites-1,32\n",
                                       "successors"});
    const Rulebook book(*list.set);
    const auto quartermaster = book.rules().quartermaster();
    ASSERT_EQ(list.army.commanders.size(), 3U);
    EXPECT_EQ(quartermaster->price_of(list.army.commanders[0]).total(), 5);

    const QuickBattle battle = quick_battle({{list.army, list.army}}, book, 1);
    EXPECT_THAT(battle.notes, testing::Contains(HasSubstr("Officer 2 is left out")));
    std::vector<std::string> posts;
    for (const ListedCommander& each :
         quartermaster->commanders_of(battle.scenario.find("sides")->as<Tree::List>()->front()))
        posts.push_back(each.name + ": " + each.division.value_or(""));
    EXPECT_THAT(posts,
                testing::UnorderedElementsAre("Pyrrhus: Phalanx", "Officer: General's guard"));
}

TEST(SuccessorsCommander, StartsWithOneOfTheUnitsThatShareTheNameHeGives) {
    const ArmyFile file = army_in({"army.toml", R"(format = 1
rules = "successors"
commanders = [{ name = "Milo", division = "Tarentines" }]
units = [
  { name = "Phalanx", troop = "phalangites-1", figures = 32 },
  { name = "Tarentines", troop = "hoplites", figures = 8 },
  { name = "Tarentines", troop = "hoplites", figures = 8 },
]
)"});
    const Rulebook book(*file.set);
    const ListedArmy army = muster_army(file, book);
    const QuickBattle battle = quick_battle({{army, army}}, book, 1);
    const auto posted = book.rules().quartermaster()->commanders_of(
        battle.scenario.find("sides")->as<Tree::List>()->front());
    ASSERT_EQ(posted.size(), 1U);
    EXPECT_EQ(posted[0].division, "Tarentines 1");
}

TEST(SuccessorsCommander, IsNotMadeOfARowThatListsOneModelOfAType) {
    const Imported list = import_army({"list.csv",
                                       "Name,Type,Figures\nGeneral on elephant,,1\n"
                                       "Royal beast,Elephants (general),1\nPyrrhus,Our general,1\n",
                                       "successors"});
    EXPECT_EQ(list.army.units.size(), 2U);
    EXPECT_EQ(list.army.commanders.size(), 1U);
}

TEST(SuccessorsCommander, ComesWithHisUnitFromAScenarioToTheCalculator) {
    const Lineup lineup{{{"gauls", 8, 40, 20}, led_gauls}, {{"hoplites", 8, 40, 40}}};
    const Rulebook book(find_rule_set("successors"));
    const Source scenario{"skirmish.toml", "format = 1\nrules = 'successors'\n" + lineup.toml()};
    const ListedArmy army = muster_army(side_of_scenario(scenario, Side::first), book);
    const auto procedures = book.rules().procedures();
    const auto cast = [&](const char* procedure, const std::vector<std::string>& words) {
        return cast_units(words, choose_named("procedure", procedure, procedures), {{army, army}},
                          *book.rules().quartermaster());
    };
    EXPECT_THAT(cast("melee", {"attacker=gauls-2", "defender=gauls-1"}),
                testing::AllOf(testing::Contains("attacker.commander=true"),
                               testing::Not(testing::Contains("defender.commander=true"))));
    EXPECT_THAT(cast("morale", {"unit=gauls-2"}), testing::ElementsAre("commander=true"));
}

TEST(SuccessorsCommander, NoListedChoiceIsIllegalOrBreaksAnInvariant) {
    const Lineup lineup{{led_gauls, {"psiloi-bow", 8, 38, 20}, {"hoplites", 8, 22, 20}},
                        {{"elephants", 1, 30, 28, "commander = 'Brennus'"}, {"gauls", 8, 38, 28}},
                        "",
                        false,
                        6};
    Tally tally{};
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Battle battle = battle_of(lineup.toml());
        SeededDice dice({seed});
        RandomStream random({seed});
        Log log(tally);
        while (!battle.progress().over) {
            const std::vector<Order> orders = choices_for(battle);
            obey(battle, battle.deciding(),
                 orders[random.below(static_cast<std::uint32_t>(orders.size()))], dice, log);
            ASSERT_EQ(fault_in(battle), std::nullopt);
        }
    }
    for (const std::size_t rule : {51U, 52U, 53U}) EXPECT_GT(tally[rule], 0U) << rule;
}

}  // namespace
}  // namespace astragal::successors
