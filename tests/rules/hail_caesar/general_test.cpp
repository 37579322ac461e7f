#include "rules/hail_caesar/ai/general.hpp"

#include <gmock/gmock.h>

#include "armies/import.hpp"
#include "armies/uses.hpp"
#include "rules/hail_caesar/ai/player.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/skirmish.hpp"
#include "support/umpire.hpp"

namespace astragal::hail_caesar {
namespace {

using testing::HasSubstr;

/// Caesar has S1 and S2, and Labienus the distant S3. Pompey starts with S2, the middle unit.
Lineup under_pompey(double enemy_y = 68) {
    return {.south = {{foot}, {foot, 38}, {foot, 70, 20, "", true}},
            .north = {{foot, 30, enemy_y}, {foot, 100, 68}},
            .reserves = false,
            .south_keys = "general = { name = 'Pompey', leadership = 10 }"};
}

const General& pompey_in(const Skirmish& game) {
    return game.battle().roster().generals[Side::first].value();
}

std::string remarks_on(const Skirmish& game, const std::string& unit) {
    return picture_of(game.battle())
        .entries.at(index_of(game.id(unit)))
        .state(game.battle().setup().names);
}

TEST(General, HC77_HeOrdersAnyDivisionOnHisOwnLeadershipAndDistance) {
    Skirmish game = Skirmish::begun(under_pompey());
    game.order("general-orders S1").rolls("Pompey", "4 4").order("advance S1");
    EXPECT_EQ(game.where("S1"), "30.0, 32.0 facing 0") << "2 under 10";
    game.order("general-orders S3").rolls("Pompey", "4 4").order("advance S3");
    EXPECT_EQ(game.where("S3"), "70.0, 26.0 facing 0") << "equal to 10, less 2 for 29 inches";
    game.rolls("Caesar", "3 4").order("advance S2");
    EXPECT_EQ(game.where("S2"), "38.0, 26.0 facing 0") << "he was called on for one order";
}

TEST(General, HC77_HeTakesOverFromACommanderWhoFailsUntilHeFailsToo) {
    Lineup lineup = under_pompey();
    lineup.south.push_back({foot, 46});
    lineup.south.insert(lineup.south.begin(), {foot, 22});
    Skirmish game = Skirmish::begun(lineup);
    game.fails().order("advance S1");
    EXPECT_EQ(game.refused_by("advance S1"), "HC-46");
    EXPECT_EQ(game.refused_by("general-orders S2"), "HC-77") << "it is his already";
    game.rolls("Pompey", "5 5").order("advance S2").rolls("Pompey", "5 6").order("advance S3");
    EXPECT_EQ(game.where("S2"), "30.0, 26.0 facing 0");
    EXPECT_EQ(game.where("S3"), "38.0, 20.0 facing 0") << "the re-roll was spent on Caesar";
    EXPECT_EQ(game.refused_by("advance S5"), "HC-32");
    EXPECT_EQ(game.refused_by("general-orders S4"), "HC-77");
    EXPECT_EQ(game.refusal("advance S4"), "accepted") << "Labienus has not failed";
    EXPECT_EQ(game.end_turn().end_turn().refusal("general-orders S1"), "accepted");
}

TEST(General, HC77_ACallWaitsWhileHeOrdersAnotherDivision) {
    Skirmish game = Skirmish::begun(under_pompey());
    game.fails().order("advance S1").order("general-orders S3");
    game.rolls("Pompey", "4 4").order("advance S2").rolls("Pompey", "3 3").order("advance S3");
    EXPECT_EQ(game.where("S3"), "70.0, 32.0 facing 0") << "2 under 10, less 2 for 29 inches";
}

TEST(General, HC77_HeCanOrderAFeignedFlight) {
    Lineup lineup = under_pompey(24);
    lineup.south.front().more = "rules = ['feigned-flight']";
    Skirmish game = Skirmish::begun(lineup);
    game.charge("charge S1 N1").end_turn().end_turn();
    EXPECT_THAT(prompt_for(game.battle()).advice, HasSubstr("S1 may feign flight"));
    game.order("general-orders S1").rolls("Pompey", "5 5").order("move S1 30 18");
    EXPECT_EQ(game.where("S1"), "30.0, 18.0 facing 0");

    test::Umpire table("hail-caesar", lineup.toml(), is_high);
    table.order("next").order("charge S1 N1").rolls("Pompey", "6 6").order("order S1 by=general");
    EXPECT_THAT(table.told(), HasSubstr("stays in its fight"));
}

TEST(General, HC77_TheForecastIsForWhoeverWouldGiveTheOrder) {
    Skirmish game = Skirmish::begun(under_pompey());
    game.order("general-orders S1");
    EXPECT_THAT(
        rolls_after(game.battle(), Side::first, Advance{{game.id("S1")}}).at(0).call.arguments,
        testing::IsSupersetOf({"leadership=10", "reroll=true"}));
}

TEST(General, HC77_HeRidesOnceToAUnitWithinReachAndThenGivesNoOrders) {
    Skirmish game = Skirmish::begun(under_pompey());
    EXPECT_EQ(remarks_on(game, "S2"), "Pompey (general, leadership 10)");
    EXPECT_EQ(remarks_on(game, "S1"), "Caesar (leadership 8)");
    EXPECT_THAT(game.refusal("general-rides S3"), HasSubstr("from the general, who rides 24"));
    EXPECT_EQ(pompey_in(game.order("general-rides S1")).commander_with, game.id("S1"));
    EXPECT_EQ(game.refused_by("general-rides S2"), "HC-77");
    EXPECT_EQ(game.refused_by("general-orders S2"), "HC-77");
}

TEST(General, HC77_HeFightsAndFallsLikeACommanderAndTheRerollGoesWithHim) {
    Skirmish game = Skirmish::begun(under_pompey(24));
    game.charge("charge S1 N1").order("general-joins S1 3");
    EXPECT_EQ(game.refused_by("join S1 1"), "HC-77");
    game.rolls("S1", hits(0, 9)).rolls("S1", "5 5").end_turn();
    EXPECT_TRUE(pompey_in(game).has_deputy);
    EXPECT_FALSE(game.division_of("S1").has_deputy);
    game.end_turn().rolls("Labienus", "4 5").order("advance S3");
    EXPECT_EQ(game.dice_of("Labienus"), "2 added");
    EXPECT_THAT(remarks_on(game, "S1"), HasSubstr("The general's deputy (leadership 9)"));
}

TEST(General, HC77_TheFirstCommandersFallCostsTheArmyNothing) {
    Skirmish game = Skirmish::begun(under_pompey(24));
    game.charge("charge S1 N1").order("join S1 3");
    EXPECT_EQ(game.refused_by("general-joins S1 1"), "HC-77");
    game.rolls("S1", hits(0, 9)).rolls("S1", "5 5").end_turn().end_turn();
    game.rolls("Labienus", "4 5").rolls("Labienus", "4 4").order("advance S3");
    EXPECT_EQ(game.where("S3"), "70.0, 26.0 facing 0");
}

TEST(General, HC77_HeLeavesABrokenUnitForTheNearestAndIsNoDivision) {
    Battle battle = Skirmish::begun(under_pompey()).battle();
    const UnitId lost = battle.setup().names.find("S2");
    battle.roster().remove(battle.setup(), lost);
    battle.lift(lost);
    EXPECT_EQ(battle.roster().generals[Side::first].value().commander_with,
              battle.setup().names.find("S1"));
    EXPECT_EQ(picture_of(battle).standing[Side::first].text,
              "0 of 2 divisions broken; beaten at 2");
}

TEST(General, AnArmyWithoutOneIsNotOfferedHisCommands) {
    const auto offers_them = [](const Skirmish& game) {
        return std::ranges::count(prompt_for(game.battle()).usages, "general-rides", &Usage::verb) >
               0;
    };
    Skirmish game = Skirmish::begun(under_pompey());
    EXPECT_TRUE(offers_them(game));
    EXPECT_FALSE(offers_them(game.end_turn()));
    EXPECT_THAT(game.refusal("general-orders N1"), HasSubstr("has no general"));
}

TEST(General, TheDrillCallsOnHimWhenHisRollIsTheEasier) {
    RandomStream random({1});
    Lineup lineup = under_pompey();
    EXPECT_TRUE(
        is_one_of<GeneralOrders>(drill_order(Skirmish::begun(lineup).battle(), random, {})));
    lineup.south_keys = "general = { leadership = 8 }";
    EXPECT_FALSE(
        is_one_of<GeneralOrders>(drill_order(Skirmish::begun(lineup).battle(), random, {})));
}

TEST(General, HC67_TheDrillCountsNoDistanceToMarauders) {
    // Caesar is with S1. Pompey is with S2, 37" from it.
    const auto calls_on_him = [](const char* more) {
        Lineup lineup = under_pompey();
        lineup.south = {{foot, 30, 20, more}, {foot, 70, 20, "", true}};
        const Skirmish game = Skirmish::begun(lineup);
        const Order order = from_the_better_leader(game.battle(), Advance{{game.id("S1")}});
        return is_one_of<GeneralOrders>(order);
    };
    EXPECT_FALSE(calls_on_him("")) << "10 less 3 is worse than 8";
    EXPECT_TRUE(calls_on_him("rules = ['marauders']"));
}

TEST(General, AStateThatPutsHimWithTheEnemyIsRefused) {
    const Skirmish game = Skirmish::begun(under_pompey());
    State state = game.battle().state();
    state.roster.generals[Side::first].value().commander_with = game.id("N1");
    EXPECT_EQ(misfit(game.battle().setup(), state), "a general does not fit his army");
    state.roster.generals[Side::first].reset();
    EXPECT_EQ(misfit(game.battle().setup(), state), "a general does not fit his army");
}

TEST(GeneralAtATable, HC77_TheUmpireSaysWhoGivesAnOrder) {
    test::Umpire table("hail-caesar", under_pompey().toml(), is_high);
    table.order("next").rolls("Pompey", "4 5").order("order S3 by=general distance=13");
    EXPECT_THAT(table.told(), HasSubstr("Pompey rolls 9 against 9: one move"));
    table.rolls("Caesar", "5 6").rolls("Caesar", "5 6").order("order S1");
    EXPECT_THAT(table.refusal("order S2 by=commander"), HasSubstr("no more orders"));
    EXPECT_THAT(table.order("order S2").told(), HasSubstr("Pompey gives an order"));
}

TEST(GeneralAtATable, HC77_HeJoinsAMeleeAndIsCorrected) {
    test::Umpire table("hail-caesar", under_pompey().toml(), is_high);
    table.until("melee");
    EXPECT_THAT(table.refusal("melee S3 N1 S3.general=2 S3.commander=1"), HasSubstr("HC-77"));
    EXPECT_THAT(table.refusal("melee S3 N1 N1.general=2"), HasSubstr("N1.general"));
    table.rolls("S3", hits(0, 8)).rolls("S3", "6 6").order("melee S3 N1 S3.general=2");
    EXPECT_THAT(table.state("S3"), HasSubstr("The general's deputy (leadership 9)"));
    EXPECT_THAT(table.state("S3"), HasSubstr("Labienus"));
    table.order("correct S2 general.here general.deputy=no");
    EXPECT_THAT(table.state("S2"), HasSubstr("Pompey (general, leadership 10)"));
    EXPECT_THAT(table.order("correct S2 broken").state("S1"), HasSubstr("Pompey"));
}

TEST(GeneralOfAList, IsOverTheDivisionsOnlyIfHeHasNone) {
    const auto side_for = [](const std::string& division) {
        const Imported list = import_army(
            {"host.csv",
             "Name,Type,Leadership,Division\nPompey,general,9," + division +
                 "\nCaesar,commander,8,Left\nFirst,legionaries,,Left\nSecond,legionaries,,Right\n",
             "hail-caesar"});
        const Rulebook book(*list.set);
        const Tree battle = quick_battle({{list.army, list.army}}, book, 1).scenario;
        std::string chain;
        for (const ListedCommander& each : book.rules().quartermaster()->commanders_of(
                 battle.find("sides")->as<Tree::List>()->front())) {
            chain += fmt::format("{}{} of {}; ", each.general.value_or(false) ? "General " : "",
                                 each.name, each.division.value_or("all"));
        }
        return chain;
    };
    EXPECT_EQ(side_for(""), "General Pompey of all; Caesar of Left; Right commander of Right; ");
    EXPECT_EQ(side_for("Right"), "General Pompey of Right; Caesar of Left; ");
}

}  // namespace
}  // namespace astragal::hail_caesar
