#include <fmt/format.h>

#include "armies/import.hpp"
#include "armies/uses.hpp"
#include "formats/rulebook.hpp"
#include "formats/toml.hpp"
#include "rules/age_of_magic/scripted_battle.hpp"
#include "rules/registry/registry.hpp"
#include "support/umpire.hpp"

namespace astragal::age_of_magic {
namespace {

using testing::ElementsAre;
using testing::IsSupersetOf;

constexpr auto gifted = "rules = ['gift']";

/// The scenario's keys for a rule called `gift`.
std::string gift_of(std::string_view effects) {
    return fmt::format("house.special-rules.gift.effects = [{}]", effects);
}

/// A gift that adds a different power of two for each condition, so that a total tells which hold.
std::string gift_for_each(std::string_view roll, const std::vector<std::string>& conditions) {
    std::string effects;
    for (int add = 1; const std::string& condition : conditions) {
        effects += fmt::format("{{ on = '{}', add = {}, when = ['{}'] }},", roll, add, condition);
        add *= 2;
    }
    return gift_of(effects);
}

std::string drills_order(const Lineup& lineup) {
    const ScriptedBattle battle(lineup);
    RandomStream random({1, 0, 1});
    return battle.game().spell(battle.game().drill(red, random));
}

std::string refusal_of(const std::string& keys, const std::string& more = "") {
    try {
        const ScriptedBattle battle({.reds = {{.more = more}}, .keys = keys});
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(MagicSpecialRules, AM29_ABlowKnowsWhoChargedWhom) {
    const std::string keys = gift_for_each(
        "hit", {"charging", "charged", "first-round", "counter-charging", "against-infantry"});
    ScriptedBattle game({{{.more = gifted}}, {{.more = gifted}}, keys});
    game.reveal({"charge R1 B1"}).order("counter-charge B1").finish();
    EXPECT_EQ(game.blow("R1"), -1 + 1 + (1 + 4 + 16));
    EXPECT_EQ(game.blow("B1"), -1 + (2 + 4 + 8 + 16));
    EXPECT_GE(game.citing(101), 2);
}

TEST(MagicSpecialRules, AM29_ALaterTurnIsNoFirstRoundAndHasAWinner) {
    const std::string keys = gift_for_each("hit", {"first-round", "winning", "tired"});
    ScriptedBattle game({{{.melee = 25, .more = gifted}}, {{}}, keys});
    EXPECT_EQ(game.turn({"charge R1 B1"}).blow("R1"), 5 + 1);
    EXPECT_EQ(game.turn().blow("R1"), 4 + 2 + 2) << "the win is an advantage too";
    EXPECT_EQ(game.turn().blow("R1"), 4 + 2 - 1 + (2 + 4)) << "slightly tired";
}

TEST(MagicSpecialRules, AM29_ABracedUnitKnowsItsEnemyAndAFlankedOneItsPlight) {
    const std::string keys = gift_for_each("hit", {"braced", "against-cavalry", "flanked"});
    ScriptedBattle ahead({{{.more = horse}}, {{.more = gifted}}, keys});
    EXPECT_EQ(ahead.turn({"charge R1 B1"}).blow("B1"), -1 + (1 + 2));
    ScriptedBattle aside({{{.area = "left", .more = horse}}, {{.more = gifted}}, keys});
    aside.turn({"move R1 enemy-right"}).turn({"charge R1 B1"});
    EXPECT_EQ(aside.blow("B1"), -1 + (2 + 4));
}

TEST(MagicSpecialRules, AM29_ARuleAgainstAShotGoesByItsHoldersConditions) {
    const std::string keys =
        "visibility = 'night'\n" +
        gift_for_each("enemy-hit", {"shaken", "against-shaken", "night", "against-cavalry"});
    ScriptedBattle game(
        {{{.missile = 30, .more = horse}}, {{.morale = "poor", .more = gifted}}, keys});
    game.reveal({"shoot R1 B1"});
    EXPECT_THAT(game.game().prompt(red).gamble->roll.call.arguments,
                IsSupersetOf({"target.rules=gift", "target.shaken=true", "mounted=true"}));
    EXPECT_EQ(game.game().prompt(red).gamble->most, 4) << "a quarter of 17";
    EXPECT_EQ(game.finish().shot("R1"), 10 - 6 + (1 + 4 + 8));
}

TEST(MagicSpecialRules, AM29_DiceRaiseOrLowerTheCapWithinOneAndTen) {
    for (const auto& [add, cap] : {std::pair{2, 6}, {10, 10}, {-1, 3}, {-10, 1}}) {
        ScriptedBattle game({{{.missile = 36, .more = gifted}},
                             {{}},
                             gift_of(fmt::format("{{ on = 'dice', add = {} }}", add))});
        EXPECT_EQ(game.reveal({"shoot R1 B1"}).game().prompt(red).gamble->most, cap) << add;
    }
}

TEST(MagicSpecialRules, AM29_ALostChaseIsRolledAgainByBoth) {
    ScriptedBattle game({{{}},
                         {{.more = gifted}},
                         gift_of("{ on = 'chase', add = 2, rerolls = 1, when = ['evading'] }")});
    game.reveal({"charge R1 B1"}).order("evade B1").risks("R1", "6").rolls("R1", "5");
    game.rolls("B1", "3").risks("B1", "3");
    EXPECT_THAT(game.told(), HasSubstr("has it rolled again (gift)")) << "3 against 2";
    EXPECT_THAT(game.told(), HasSubstr("gets away")) << "2 against 2";
}

TEST(MagicSpecialRules, AM29_ARallyIsTriedAgainNoMoreThanThreeTimes) {
    ScriptedBattle game({{{.morale = "poor", .more = gifted}},
                         {{}},
                         gift_of("{ on = 'morale', add = 5, rerolls = 9 }")});
    game.reveal({"rally R1"}).rolls("R1", "5").rolls("R1", "5").rolls("R1", "5");
    EXPECT_EQ(game.risks("R1", "5").unit("R1").morale, Morale::poor) << "7 each time";
    EXPECT_EQ(game.citing(21), 4);
    EXPECT_EQ(game.reveal({"rally R1"}).risks("R1", "6").unit("R1").morale, Morale::normal);
}

TEST(MagicSpecialRules, AM29_DropsMoveTheLossesAtWhichMoraleFalls) {
    for (const auto& [add, morale] :
         {std::pair{1, Morale::good}, {-14, Morale::normal}, {-15, Morale::poor}}) {
        ScriptedBattle game({{{.missile = 36}},
                             {{.morale = "good", .more = gifted}},
                             gift_of(fmt::format("{{ on = 'drops', add = {} }}", add))});
        EXPECT_EQ(game.turn({"shoot R1 B1"}).unit("B1").men, 900);
        EXPECT_EQ(game.unit("B1").morale, morale) << add;
    }
}

TEST(MagicSpecialRules, AM29_ToilNeverRefreshes) {
    for (const auto& [add, tiredness] : {std::pair{2, Tiredness::tired}, {-5, Tiredness::normal}}) {
        ScriptedBattle game({{{.more = "tiredness = 'normal', rules = ['gift']"}},
                             {{}},
                             gift_of(fmt::format("{{ on = 'tiring', add = {} }}", add))});
        EXPECT_EQ(game.turn({"charge R1 B1"}).unit("R1").tiredness, tiredness) << add;
    }
}

TEST(MagicSpecialRules, AM29_SpeedSettlesAChaseWithNoRoll) {
    ScriptedBattle game({{{.more = horse}},
                         {{.more = gifted}},
                         gift_of("{ on = 'speed', add = 3, when = ['evading'] }")});
    game.reveal({"charge R1 B1"}).order("evade B1");
    EXPECT_THAT(game.told(), HasSubstr("B1 (Men) has a speed of 4"));
    EXPECT_EQ(game.where("B1"), "Blue reserve");
}

TEST(MagicSpecialRules, AM29_ALongerMoveGoesThroughNoEnemy) {
    ScriptedBattle game({{{.more = gifted}, {.area = "left", .more = gifted}},
                         {{}},
                         gift_of("{ on = 'move', add = 1 }"),
                         false});
    EXPECT_THAT(game.refusal("move R1 enemy-reserve"), HasSubstr("the enemy is in the way"));
    EXPECT_EQ(game.refused_by("move R2 enemy-left"), "AM-23") << "three areas";
    game.turn({"move R1 enemy-left", "charge R2 B1"});
    EXPECT_EQ(game.where("R1"), "Blue left");
    EXPECT_EQ(game.melees(), "R2-B1");
}

TEST(MagicSpecialRules, AM29_TheSlowestUnitStillGoesOneAreaButMayShootOnlyInItsOwn) {
    ScriptedBattle game({{{.missile = 20, .more = gifted}},
                         {{}},
                         gift_of("{ on = 'move', add = -3 }, { on = 'range', add = -3 }")});
    EXPECT_EQ(game.refusal("move R1 left"), "accepted");
    EXPECT_EQ(game.refusal("charge R1 B1"), "accepted");
    EXPECT_EQ(game.refused_by("hit-and-run R1 B1"), "AM-25");
}

TEST(MagicSpecialRules, TheDrillGoesByThem) {
    const Troop archers{.area = "reserve", .melee = 5, .missile = 36, .more = gifted};
    EXPECT_EQ(drills_order({{archers}, {{}}, gift_of(""), false}), "hit-and-run R1 B1");
    EXPECT_EQ(drills_order({{archers}, {{}}, gift_of("{ on = 'range', add = 1 }"), false}),
              "shoot R1 B1");
    const Troop weak{.melee = 10, .leader = "tactics = 1", .more = gifted};
    const Troop strong{.melee = 30};
    EXPECT_EQ(drills_order({{weak}, {strong}, gift_of(""), false}), "stand R1");
    EXPECT_EQ(drills_order({{weak},
                            {strong},
                            gift_of("{ on = 'hit', add = 20 }, { on = 'enemy-hit', add = -9 }"),
                            false}),
              "charge R1 B1");
}

TEST(MagicSpecialRules, AtATableTheyGoByWhatTheUmpireSays) {
    const Lineup lineup{
        {{.melee = 30, .more = gifted}}, {{}}, gift_for_each("hit", {"charged", "flanking"})};
    test::Umpire table("age-of-magic", lineup.toml(), is_high);
    table.order("next").order("melee R1 B1 R1.is=fighting B1.is=charging");
    EXPECT_THAT(table.told(), HasSubstr("for a basic value of 10."));
    table.order("strike R1 B1 charged=false strikes=flank");
    EXPECT_THAT(table.told(), HasSubstr("for a basic value of 14."));
}

TEST(MagicSpecialRules, WhatCouldNeverApplyIsRefused) {
    EXPECT_THAT(refusal_of(gift_of("{ on = 'hit', add = 1, when = ['shooting', 'charging'] }")),
                HasSubstr("never hold together"));
    EXPECT_THAT(refusal_of(gift_of(""), "rules = ['gifts']"), HasSubstr("gift"));
    EXPECT_THAT(refusal_of("house.troops.guard.like = 'foot'"), HasSubstr("have no troop types"));
}

TEST(MagicSpecialRules, AListKeepsARuleThatWeDoNotKnow) {
    const Imported list = import_army(
        {"host.csv", "Name,Men,Melee,Defence,Special\nOgres,50,40,25,\"Huge, Stupid\"\n",
         "age-of-magic"});
    EXPECT_THAT(list.army.units.at(0).listing.unenforced, ElementsAre("Huge", "Stupid"));
}

TEST(MagicSpecialRules, AListedUnitTakesItsRulesToTheCalculator) {
    const Rulebook book(
        find_rule_set("age-of-magic"),
        {parse_toml({"house", "special-rules.huge = { name = 'Very large', points = 7 }"})});
    const auto quartermaster = book.rules().quartermaster();
    Tree entry = parse_toml({"list",
                             "name = 'Ogres'\nmen = 50\nmelee = 40\ndefence = 25\n"
                             "leader.iq = 2\nrules = ['Very Large', 'Stupid']"});
    quartermaster->interpret(entry, "");
    const ListedArmy army{"Host", {recruit(entry, *quartermaster)}};
    EXPECT_THAT(army.units.front().listing.unenforced, ElementsAre("Stupid"));
    EXPECT_THAT(army.units.front().rules, ElementsAre(am(101)));
    entry.take("rules");
    EXPECT_EQ(army.units.front().price.total(), quartermaster->inspect(entry).price.total() + 7);
    const std::vector<Procedure> procedures = book.rules().procedures();
    const auto cast = [&](const char* procedure, const std::vector<std::string>& words) {
        return cast_units(words, choose_named("procedure", procedure, procedures), {{army, army}},
                          *quartermaster);
    };
    EXPECT_THAT(cast("melee", {"unit=Ogres", "target=Ogres"}),
                IsSupersetOf({"rules=huge", "target.rules=huge"}));
    EXPECT_THAT(cast("rally", {"unit=Ogres"}), ElementsAre("basic=2", "rules=huge"));
    EXPECT_THAT(cast("contest", {"defender=Ogres"}),
                IsSupersetOf({"defender.basic=2", "defender.rules=huge"}));
}

TEST(MagicModifier, AM28_TheGameMasterMakesARollOnScreenWithHisModifier) {
    ScriptedBattle game(Lineup{{{.missile = 36}, {.missile = 36}}});
    EXPECT_THAT(game.refusal("roll modifier=1"), HasSubstr("does not apply just now"));
    game.reveal({"shoot R1 B1", "shoot R2 B1"});
    const Command command = game.game().parse("roll modifier=-4 reason=\"deep mud\"");
    EXPECT_TRUE(game.game().secrecy(red, command).is_for_umpire);
    EXPECT_THAT(game.game().forecast(red, command).at(0).call.arguments,
                IsSupersetOf({"modifier=-4", "risk=3"}))
        << "the cap is a quarter of 12";
    EXPECT_THAT(game.refusal("roll modifier=21"), HasSubstr("modifier"));
    game.rolls("R1", "3 3 3").order(game.game().spell(command)).finish();
    EXPECT_EQ(game.shot("R1"), 12);
    EXPECT_EQ(game.shot("R2"), 16) << "it was for one roll";
    EXPECT_EQ(game.citing(28), 1);
}

TEST(MagicModifier, AM28_InAChaseOnScreenEachLeaderHasHisOwn) {
    ScriptedBattle game(Lineup{});
    game.reveal({"charge R1 B1"}).order("evade B1").risks("R1", "2");
    game.rolls("B1", "4").order("roll risk=1 modifier=-1 R1.modifier=2");
    EXPECT_THAT(game.told(), HasSubstr("is caught in the rear")) << "1 against 0";
}

TEST(MagicModifier, AM28_EveryRollAtATableTakesIt) {
    const Lineup lineup{{{.missile = 30}, {.morale = "poor"}, {}}, {{}, {}}};
    test::Umpire table("age-of-magic", lineup.toml(), is_high);
    EXPECT_THAT(table.order("shoot R1 B1 modifier=-3").told(), HasSubstr("basic value of 7."));
    EXPECT_THAT(table.order("chase R3 B2 attacker.modifier=2 B2.modifier=1").told(),
                HasSubstr("is caught in the rear"));
    table.order("next").order("melee R1 B1 R1.modifier=5 defender.modifier=-2");
    EXPECT_THAT(table.told(), HasSubstr("basic value of 5."));
    EXPECT_THAT(table.told(), HasSubstr("basic value of -3."));
    EXPECT_THAT(table.order("strike R3 B2 modifier=1").told(), HasSubstr("basic value of 7."));
    table.rolls("R2", "6").order("rally R2 risk=1 modifier=5 reason=\"the king's eye\"");
    EXPECT_THAT(table.told(), HasSubstr("is normal again"));
}

}  // namespace
}  // namespace astragal::age_of_magic
