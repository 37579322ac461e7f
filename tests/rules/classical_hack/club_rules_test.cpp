#include <boost/json/value.hpp>
#include <gmock/gmock.h>

#include "rules/classical_hack/ai/player.hpp"
#include "rules/classical_hack/siege.hpp"
#include "support/refusal.hpp"
#include "support/umpire.hpp"

namespace astragal::classical_hack {
namespace {

using testing::HasSubstr;

constexpr auto has_own = "rules = ['own']";
constexpr auto romans = "[nations.roman]\nlike = 'macedonian'\nmelee = 9\ndefending = 2\n";

/// The house rule `own`, with those effects.
std::string own_rule(std::string_view effects) {
    return fmt::format("special-rules.own.effects = [{}]\n", effects);
}

Lineup with_rule(Lineup lineup, std::string_view effects) {
    lineup.house = own_rule(effects);
    return lineup;
}

test::Umpire umpired(const Lineup& lineup) {
    test::Umpire umpire("classical-hack", lineup.toml(), is_high);
    umpire.order("next");
    return umpire;
}

class SiegeClub : public testing::Test {
protected:
    [[nodiscard]] std::string file(const std::string& name, const std::string& text) const {
        return scratch.write(name, "format = 1\nrules = 'classical-hack'\n" + text);
    }
    [[nodiscard]] std::string house(const std::string& text) const {
        return " --house " + file("club.toml", text);
    }
    [[nodiscard]] std::int64_t result(const std::string& call, const std::string& rules,
                                      const std::string& outcome) const {
        return test::json_of("resolve classical-hack " + call + house(rules))
            .at("result")
            .at(outcome)
            .as_int64();
    }
    [[nodiscard]] double chance(const std::string& call, std::string_view effects,
                                const std::string& outcome, const char* value = "true") const {
        return test::json_of("odds classical-hack " + call + house(own_rule(effects)))
            .at("odds")
            .at(outcome)
            .at(value)
            .to_number<double>();
    }

    test::Scratch scratch;
};

TEST_F(SiegeClub, CH50_ANationTakesWhatItDoesNotGiveFromItsModel) {
    const std::string rules = std::string("macedonian.morale = 7\n") + romans +
                              "[nations.italian]\nlike = 'roman'\nenemy-disordered = 5\n";
    const std::string blow =
        "strike attacker.figures=8 attacker.defending=true defender=persian defender.figures=8 "
        "defender.disordered=true attacker=";
    EXPECT_EQ(result(blow + "roman", rules, "factor"), 9 + 2 + 2);
    EXPECT_EQ(result(blow + "italian", rules, "factor"), 9 + 2 + 5);
    EXPECT_EQ(result(blow + "macedonian", rules, "factor"), 14 + 2);
    EXPECT_EQ(result("morale army=italian", rules, "factor"), 7);
    EXPECT_TRUE(test::mentions(test::run_line("sheet classical-hack --json" + house(rules)).out,
                               {"<td>italian*</td><td>9*</td>", "Roman 7, Italian 7"}));
}

TEST_F(SiegeClub, CH50_ABadNationIsRefusedWithItsLine) {
    for (const auto& [text, phrase] :
         {std::pair("nations.roman.like = 'macedonain'", "did you mean 'macedonian'"),
          {"nations.roman.melee = 3", "`like`"},
          {"nations.roman.like = 'roman'", "cycle"},
          {"nations.roman = { like = 'persian', mele = 3 }", "did you mean 'melee'"},
          {"nations.roman = { like = 'persian', melee = 51 }", "nations.roman.melee"},
          {"nations.persian.like = 'macedonian'", "under [persian]"},
          {"nations = 3", "expected a table"}})
        EXPECT_TRUE(
            test::is_refused("rules classical-hack" + house(text), {"club.toml, line 3", phrase}));

    const std::string army = file("army.toml", "units = [{ troop = 'ram', army = 'romn' }]");
    EXPECT_TRUE(
        test::is_refused(fmt::format("battle {0} {0}{1}", army, house(romans)),
                         {"army.toml, line 3", "unknown nation 'romn'; did you mean 'roman'"}));
}

TEST_F(SiegeClub, CH50_AQuickSiegeTakesTheNationOfAWholeArmy) {
    const std::string legion =
        file("legion.toml", "army = 'roman'\nunits = [{ troop = 'hoplites' }]");
    const std::string town = file(
        "town.toml", "units = [{ troop = 'hoplites', army = 'roman' }, { troop = 'archers' }]");
    const std::string toml =
        test::run_line(fmt::format("battle {} {}{}", legion, town, house(romans))).out;
    const Battle battle = battle_of(toml);
    EXPECT_EQ(battle.rules().key_of(battle.setup().nations[Side::first]), "roman");
    EXPECT_EQ(battle.rules().key_of(battle.setup().nations[tyre]), "persian");
    const std::string siege = scratch.write("siege.toml", toml);
    const Battle reversed = battle_of(test::run_line(fmt::format("battle {0}:2 {0}:1", siege)).out);
    EXPECT_EQ(reversed.setup().nations[Side::first], Army::macedonian);
    EXPECT_EQ(reversed.rules().key_of(reversed.setup().nations[tyre]), "roman");
    EXPECT_EQ(result(fmt::format("melee attacker=hoplites defender=hoplites --army {} --enemy {}",
                                 legion, town),
                     romans, "defender.factor"),
              9);
}

TEST_F(SiegeClub, AQuickSiegeFindsARamUnderAnyKey) {
    const std::string army = file("army.toml", "units = [{ troop = 'hoplites' }]");
    const std::string rules =
        house("troops.aries.like = 'shed'\ntroops.aries.kind = 'ram'\ntroops.ram.like = 'shed'");
    EXPECT_THAT(test::run_line(fmt::format("battle {0} {0}{1}", army, rules)).out,
                HasSubstr("troop = \"aries\""));
}

TEST_F(SiegeClub, AListKeepsRowsWhoseWordsAreNotOurs) {
    const std::string list = scratch.write("list.csv",
                                           "Name,Type,Special,Weapon,Nation\n"
                                           "Legion,hoplites,\"Own, Lucky\",spear,Roman\n"
                                           "Allies,peltasts,,sling,Gauls\n");
    const test::Ran ran =
        test::run_line(fmt::format("import {} --rules classical-hack{}", list,
                                   house(own_rule("{ on = 'hit', add = 1 }") + romans)));
    EXPECT_TRUE(test::mentions(
        ran.out, {"army = \"roman\"", "rules = [\"own\"]", "[\"Lucky\"]", "weapon = \"sling\""}))
        << ran.err;
    EXPECT_TRUE(test::mentions(ran.err, {"weapon column is not read", "unknown nation 'Gauls'"}));
}

TEST_F(SiegeClub, AListTakesNothingFromAUnitsType) {
    const std::string list = scratch.write("list.csv",
                                           "Name,Type,Weapon,Traits,Army,Nation\n"
                                           "Cretans,archers,-,,First,Persian\n"
                                           "Guards,hoplites,,shieldless,First,\n");
    const test::Ran ran = test::run_line(fmt::format("import {} --rules classical-hack", list));
    EXPECT_THAT(ran.out, testing::Not(HasSubstr("weapon")));
    EXPECT_TRUE(test::mentions(ran.out, {"\"hoplite\"", "\"shieldless\"", "army = \"persian\""}));
    EXPECT_THAT(ran.err, HasSubstr("cannot take away its type's missile"));
}

TEST_F(SiegeClub, CH8_AnArmysArchersShootAndAreShotAtAsMissileMen) {
    const std::string army = file("army.toml", "units = [{ troop = 'archers' }]");
    // Eight bows at a factor of 5, plus 2 for no shields and less 1 for missile men.
    EXPECT_EQ(result("shoot shooter=archers target=archers --army " + army, romans, "chance"), 48);
}

TEST_F(SiegeClub, CH47_APriceCountsSpecialRulesAndAUnitsOwnValues) {
    const std::string army = file("army.toml",
                                  "special-rules.own.points = 7\n"
                                  "units = [{ troop = 'spearmen' }, { troop = 'hoplites' },\n"
                                  "{ troop = 'spearmen', rules = ['own'] },\n"
                                  "{ troop = 'spearmen', traits = ['hoplite'] }]");
    const auto units = test::json_of("import " + army).at("units");
    const auto points = [&](std::size_t unit) { return units.at(unit).at("points").as_int64(); };
    EXPECT_EQ(points(2), points(0) + 7);
    EXPECT_EQ(points(3), points(1));
}

TEST_F(SiegeClub, CH49_EachRollHasItsOdds) {
    // Ten bows hit on 50 or less.
    const std::string shot = "shoot weapon=bow figures=10 ";
    EXPECT_NEAR(chance(shot + "rules=own", "{ on = 'hit', add = 2 }", "casualties", "0"), 0.3,
                1e-9);
    EXPECT_NEAR(chance(shot + "rules=own", "{ on = 'hit', rerolls = 3 }", "casualties", "0"), 0.25,
                1e-9);
    EXPECT_NEAR(chance(shot + "rules=own", "{ on = 'figures', add = 2 }", "casualties", "0"), 0.4,
                1e-9);
    EXPECT_NEAR(
        chance(shot + "target.rules=own", "{ on = 'enemy-hit', add = -3 }", "casualties", "0"), 0.8,
        1e-9);
    EXPECT_NEAR(
        chance(shot + "target.rules=own", "{ on = 'enemy-figures', add = -10 }", "casualties", "0"),
        0.95, 1e-9);
    // Two dice come to more than 10 once in twelve.
    EXPECT_NEAR(chance("morale army=persian rules=own", "{ on = 'morale', rerolls = 1 }", "passed"),
                143.0 / 144, 1e-9);
    EXPECT_NEAR(chance("morale army=persian enemy.rules=own", "{ on = 'enemy-morale', add = -3 }",
                       "passed"),
                21.0 / 36, 1e-9);
    EXPECT_NEAR(chance("batter turns=2 rules=own", "{ on = 'batter', add = 2 }", "destroyed"),
                1 - 0.7 * 0.6, 1e-9);
    EXPECT_NEAR(chance("batter turns=1 previous=4 target.rules=own",
                       "{ on = 'enemy-batter', add = -2 }", "destroyed"),
                0.3, 1e-9);
    EXPECT_NEAR(
        chance("batter turns=1 previous=9 rules=own", "{ on = 'batter', add = 10 }", "destroyed"),
        1, 1e-9);
    EXPECT_NEAR(
        chance("topple turns=1 previous=3 rules=own", "{ on = 'topple', add = 1 }", "toppled"), 0.3,
        1e-9);
    EXPECT_NEAR(chance("ladders rules=own", "{ on = 'ladders', rerolls = 1 }", "too-short"), 0.04,
                1e-9);
    EXPECT_NEAR(chance("collide rules=own", "{ on = 'collide', add = -2 }", "wrecked"), 0.3, 1e-9);
    EXPECT_NEAR(chance("shoals rules=own", "{ on = 'shoals', add = 5 }", "wrecked", "false"), 1,
                1e-9);
    EXPECT_NEAR(chance("risk rules=own", "{ on = 'risk', add = -10 }", "killed"), 1, 1e-9);
}

TEST(SiegeClubGame, AUnitHasItsOwnNationTypeAndValues) {
    Lineup lineup{{at("triarii", 70, 40, "army = 'roman'"),
                   at("cavalry", 70, 50, "order = 'loose', weapon = 'bow', traits = []")},
                  {at("spearmen", 68, 40)}};
    lineup.house =
        "nations.roman = { like = 'persian', melee = 11 }\n"
        "troops.triarii = { like = 'hoplites', figures = 6, rules = ['own'] }\n" +
        own_rule("{ on = 'hit', add = 4 }");
    Siege game = Siege::begun(lineup);
    EXPECT_EQ(game.battle().forces().move_of(game.id("M2")), 8_in);
    EXPECT_EQ(game.battle().muster(game.id("M2")).weapon(), Weapon::bow);
    EXPECT_FALSE(game.battle().muster(game.id("M2")).has(Trait::shieldless));
    // 11, with 2 for hoplites charging and 4 for the rule.
    EXPECT_THAT(game.order("charge M1 T2").end_turn().told(),
                HasSubstr("factor 17 times 6 figures"));
    EXPECT_THROW(battle_of(Lineup{{at("ram", 70, 40, "weapon = 'bow'")}}.toml()), InputError);
}

TEST(SiegeClubGame, CH49_EachConditionHoldsAtATableOnlyWhereItShould) {
    struct Case {
        const char* roll;
        const char* condition;
        const char* holds;  ///< Entries, divided by semicolons.
        const char* fails;
    };
    // M1 is foot with ladders and a commander, M3 a ballista, and M4 archers.
    const Lineup lineup{
        {at("spearmen", 70, 40, "ladders = true, rules = ['own']"), on("commander", "M1"),
         at("ballista", 70, 50, has_own), at("archers", 70, 30, has_own)},
        {at("hoplites", 60, 40), at("cavalry", 60, 50), on("archers", "land"), at("ram", 60, 30),
         afloat("barge", 60, 5)}};
    for (const Case& each : std::initializer_list<Case>{
             {"hit", "fighting", "melee M4 T2", "shoot M4 T2"},
             {"hit", "shooting", "shoot M4 T2", "melee M4 T2"},
             {"hit", "first-round", "melee M1 T2", "melee M1 T2;melee M1 T2"},
             {"hit", "charging", "melee M1 T2", "melee T2 M1"},
             {"hit", "charged", "melee T2 M1", "melee M1 T2"},
             {"hit", "defending", "melee T2 M1", "melee M1 T2"},
             {"hit", "flanked", "melee T2 M1 facing=rear", "melee M1 T2 facing=rear"},
             {"hit", "on-ladders", "melee M1 T4", "melee M1 T2"},
             {"hit", "on-wall", "place M4 gate;shoot M4 T2", "shoot M4 T2"},
             {"hit", "with-commander", "melee M1 T2", "melee M4 T2"},
             {"hit", "disordered", "correct M4 disordered=true;shoot M4 T2", "shoot M4 T2"},
             {"hit", "stationary", "shoot M4 T2", "shoot M4 T2 stationary=false"},
             {"hit", "ball", "bombard M3 T5", "shoot M3 T5"},
             {"hit", "against-infantry", "melee M1 T2", "melee M1 T3"},
             {"hit", "against-cavalry", "shoot M4 T3", "shoot M4 T2"},
             {"hit", "against-engines", "melee M1 T5", "melee M1 T2"},
             {"hit", "against-vessels", "shoot M4 T6", "shoot M4 T5"},
             {"hit", "against-works", "bombard M3 land", "bombard M3 T5"},
             {"hit", "against-shieldless", "melee M1 T3", "melee M1 T2"},
             {"hit", "against-disordered", "melee M1 T2 facing=flank", "melee M1 T2"},
             {"enemy-hit", "in-cover", "shoot T4 M1 cover=soft", "shoot T4 M1"},
             {"morale", "fighting", "charge M1 T2;test M1", "test M1"},
             {"morale", "shooting", "correct M1 test-owed=under-fire;test M1", "test M1"},
             {"morale", "routing", "correct M1 status=routing;test M1", "test M1"},
             {"morale", "winning", "melee M1 T2 defender.modifier=-10;test M1", "test M1"},
             {"morale", "losing", "melee M4 T2 attacker.modifier=-10;test M4", "test M4"},
             {"enemy-morale", "winning", "melee M1 T2 defender.modifier=-10;test T2",
              "charge M1 T2;test T2"}}) {
        const auto sways_last = [&](std::string_view entries) {
            const auto told_under = [&](int amount) {
                test::Umpire table = umpired(
                    with_rule(lineup, fmt::format("{{ on = '{}', add = {}, when = ['{}'] }}",
                                                  each.roll, amount, each.condition)));
                for (const std::string_view entry : split(entries, ";"))
                    table.order(std::string(entry));
                return table.told();
            };
            return told_under(-1) != told_under(-2);
        };
        EXPECT_TRUE(sways_last(each.holds)) << each.condition << ": " << each.holds;
        EXPECT_FALSE(sways_last(each.fails)) << each.condition << ": " << each.fails;
    }
}

TEST(SiegeClubGame, CH49_ARuleSwaysEveryKindOfMove) {
    const Lineup lineup =
        with_rule({{at("spearmen", 70, 40, has_own), at("ram", 70, 30, has_own),
                    at("spearmen", 70, 50, "ladders = true, rules = ['own']")},
                   {at("spearmen", 55, 40)}},
                  "{ on = 'move', add = 1 }, { on = 'move', add = 3, when = ['charging'] }, "
                  "{ on = 'move', add = 2, when = ['routing'] }, { on = 'move', add = -24, when = "
                  "['laden'] }");
    Siege game = Siege::begun(lineup);
    EXPECT_EQ(game.battle().forces().move_of(game.id("M1")), 7_in);
    EXPECT_EQ(game.battle().forces().move_of(game.id("M3")), 1_in);
    game.order("charge M1 T2").rolls("M1", "6").until(Phase::movement);
    EXPECT_THAT(game.told(), HasSubstr("has a move of 10\""));
    EXPECT_EQ(game.melees(), "M1 on the front of T2");

    test::Umpire table = umpired(lineup);
    EXPECT_THAT(table.rolls("M2", "4").order("push M2").told(), HasSubstr("has a move of 5\""));
    EXPECT_THAT(table.order("correct M1 status=routing").rolls("M1", "4").order("run M1").told(),
                HasSubstr("can run 13\""));
}

TEST(SiegeClubGame, TheDrillWeighsSpecialRules) {
    const auto target_of = [](const Lineup& lineup, Phase phase) -> std::string {
        Siege game = Siege::begun(lineup);
        RandomStream random({1});
        const Order order = drill_order(game.until(phase).battle(), random);
        const UnitNames& names = game.battle().setup().names;
        if (const auto* shot = std::get_if<Shoot>(&order)) return names.handle(shot->target);
        if (const auto* charge = std::get_if<Charge>(&order)) return names.handle(charge->target);
        return "nobody";
    };
    const Lineup archery{{at("archers", 70, 40)},
                         {at("spearmen", 60, 40, has_own), at("spearmen", 60, 45)}};
    EXPECT_EQ(target_of(with_rule(archery, "{ on = 'enemy-hit', add = -3 }"), Phase::shooting),
              "T3");
    EXPECT_EQ(target_of(with_rule(archery, "{ on = 'enemy-hit', add = 3 }"), Phase::shooting),
              "T2");

    const Lineup fight{{at("spearmen", 70, 40, has_own)}, {at("spearmen", 66, 40)}};
    EXPECT_EQ(target_of(with_rule(fight, "{ on = 'hit', add = -10, when = ['charging'] }"),
                        Phase::charges),
              "nobody");
    EXPECT_EQ(target_of(with_rule(fight, "{ on = 'hit', add = -10, when = ['charged'] }"),
                        Phase::charges),
              "T2");
}

TEST(SiegeUmpiresModifier, CH48_EachUnitInAMeleeTakesItsOwnAndNoneIsKept) {
    test::Umpire table =
        umpired({{at("spearmen", 70, 40), at("spearmen", 70, 50)}, {at("spearmen", 60, 40)}});
    table.order("charge M2 T2")
        .order(
            "melee M1 T2 attacker.modifier=-4 M2.modifier=1 T2.modifier=2 T2.reason=\"deep mud\"");
    // Macedonians charge at 15, and Persians defend at 13.
    EXPECT_TRUE(test::mentions(table.told(), {"M1 (Spearmen) fights T2 (Spearmen): factor 11",
                                              "M2 (Spearmen) fights T2 (Spearmen): factor 16",
                                              "fights M2 (Spearmen): factor 15"}));
    EXPECT_THAT(table.order("melee M1 T2").told(),
                HasSubstr("M1 (Spearmen) fights T2 (Spearmen): factor 14"));
}

TEST(SiegeUmpiresModifier, CH48_EveryOtherEntryThatRollsTakesOne) {
    const Lineup lineup{
        {at("spearmen", 70, 40, "ladders = true"), on("alexander", "M1"), at("ballista", 70, 50),
         at("tower", 70, 30), afloat("warship", 50, 5), at("ram", 80, 30), at("spearmen", 80, 40)},
        {at("spearmen", 60, 40), afloat("warship", 60, 5)}};
    // Each d100 shows 100, and every other die 1.
    for (const auto& [entries, phrase] :
         {std::pair("shoot M3 T2 modifier=3", "factor 14"),
          {"bombard M3 land modifier=10 cover=none try.modifier=4", "for 6+"},
          {"batter M6 land modifier=9", "it is destroyed"},
          {"test M7 modifier=-10 routs=1 run.modifier=2", "for 1 or less"},
          {"correct M7 disordered=true;test M7 modifier=-10 run.modifier=2", "runs 9\""},
          {"reach M7 modifier=-5", "can charge 6\""},
          {"correct M7 status=routing;run M7 modifier=2", "can run 9\""},
          {"race set-out=true;flee T1 modifier=3", "flees 10\""},
          {"push M4 modifier=2", "gains 3\""},
          {"push M4 topple.modifier=-9", "it falls"},
          {"push M4 ramp=false;sway M4 modifier=-3", "fall on 7+"},
          {"shoals M5 modifier=-9", "strikes a rock"},
          {"charge M1 land ladders.modifier=-8", "too short"},
          {"charge M5 T3 T3.collide.modifier=-9", "T3 (Warship) is wrecked"},
          {"charge M1 T2 M2.risk.modifier=-9", "is killed"},
          {"charge M7 T2;place M2 M7 modifier=-9", "is killed"},
          {"next;initiative second.modifier=10", "Tyre is to choose"}}) {
        test::Umpire table = umpired(lineup);
        for (const std::string_view entry : split(entries, ";")) table.order(std::string(entry));
        EXPECT_THAT(table.told(), HasSubstr(phrase)) << entries;
    }
}

}  // namespace
}  // namespace astragal::classical_hack
