#include <gmock/gmock.h>

#include "armies/import.hpp"
#include "conformance/brute_force.hpp"
#include "rules/successors/ai/appraisal.hpp"
#include "rules/successors/ai/player.hpp"
#include "rules/successors/screen/charge.hpp"
#include "rules/successors/screen/manoeuvre.hpp"
#include "rules/successors/setup/setup.hpp"
#include "rules/successors/skirmish.hpp"
#include "support/umpire.hpp"

namespace astragal::successors {
namespace {

Rulebook club_book(const std::string& house) {
    return Rulebook(find_rule_set("successors"), {parse_toml({"club.toml", house})});
}

/// A rule called `own`, as house rules.
std::string own_rule(const std::string& effects) {
    return fmt::format("special-rules.own.effects = [{}]\n", effects);
}

/// The exact mean of a call's first outcome.
double mean_under(const std::string& house, const std::string& line) {
    const Rulebook book = club_book(house);
    return mean_of(
        exact_odds(test::situation_of(book.rules().procedures(), test::call_of(line))).front());
}

Battle club_battle(const std::string& house, const Lineup& lineup) {
    return read_scenario(parse_toml({"skirmish.toml", lineup.toml()}),
                         std::make_shared<const RuleData>(RuleData::read(club_book(house).data())));
}

test::Umpire club_table(const std::string& house, const Lineup& lineup) {
    test::Umpire umpire("successors", lineup.toml() + "[house]\n" + house, is_high);
    umpire.order("next");
    return umpire;
}

Stand with_own_rule(Stand stand) {
    stand.more = "rules = ['own']";
    return stand;
}

/// Three dice for 5+, so one kill on average, which the charge doubles.
const std::string three_gauls =
    "strike attacker=gauls attacker.figures=6 attacker.front=3 defender=hoplites "
    "defender.figures=40 defender.front=4 ";
constexpr UnitId first_unit{};

TEST(SuccessorsOwnRules, SU50_EachRollOfABlowIsSwayedAsWorkedByHand) {
    for (const auto& [effect, mean] : {std::pair("dice', add = 3", 4.0),
                                       {"dice', add = -10", 0.0},
                                       {"hit', add = 1", 3.0},
                                       {"hit', add = 10", 6.0},
                                       {"hit', add = -2", 0.0},
                                       {"hit', rerolls = 1", 2 * (1 + 26.0 / 27 / 3)},
                                       {"hit', rerolls = 9", 2 * (1 + 2.0 / 3)},
                                       {"kills', add = 1", 3.0},
                                       {"kills', add = -1", 1 + 8.0 / 27}}) {
        EXPECT_NEAR(mean_under(own_rule(fmt::format("{{ on = '{} }}", effect)),
                               three_gauls + "attacker.rules=own"),
                    mean, 1e-9)
            << effect;
        EXPECT_NEAR(mean_under(own_rule(fmt::format("{{ on = 'enemy-{} }}", effect)),
                               three_gauls + "defender.rules=own"),
                    mean, 1e-9)
            << effect;
    }
}

TEST(SuccessorsOwnRules, SU50_ATestIsSwayedAndRolledAgain) {
    const std::string house =
        own_rule("{ on = 'morale', add = 1, rerolls = 1 }, { on = 'rally', add = -1 }");
    EXPECT_NEAR(mean_under(house, "morale figures=5 lost=5 rules=own"), 8.0 / 9, 1e-9);
    EXPECT_NEAR(mean_under(house, "rally figures=5 lost=5 rules=own"), 1.0 / 3, 1e-9);
}

TEST(SuccessorsOwnRules, SU50_EachConditionOfAMeleeHoldsAtATableAsItsHolderSeesIt) {
    // The Gauls are two ranks deep, like the horse. The hoplites are one.
    const Stand wide{"light-cavalry-lance", 12};
    const Stand thin{"hoplites", 4, 30, 20, "formation = 'column'"};
    const auto holds = [](const std::string& when, const Stand& enemy, const std::string& entry) {
        const auto dice_given = [&](const char* roll, const char* who) {
            test::Umpire umpire = club_table(
                own_rule(fmt::format("{{ on = '{}', add = 1, when = ['{}'] }}", roll, when)),
                face_off(with_own_rule(gauls), 9, enemy));
            return umpire.order(entry).told().find(who + std::string(") rolls")) !=
                   std::string::npos;
        };
        const bool in_its_blow = dice_given("dice", "Gauls");
        EXPECT_EQ(dice_given("enemy-dice", enemy.figures == 4 ? "Hoplites" : "lances"), in_its_blow)
            << when;
        return in_its_blow;
    };
    for (const auto& [when, entry] : {std::pair("charged", "melee N1 S1"),
                                      {"flanking", "melee S1 N1 facing=rear"},
                                      {"flanked", "melee N1 S1 facing=flank"},
                                      {"rough", "melee S1 N1 rough"},
                                      {"not-charging", "melee S1 N1 charging=no"}}) {
        EXPECT_TRUE(holds(when, wide, entry)) << when;
        EXPECT_FALSE(holds(when, wide, "melee S1 N1")) << when;
    }
    for (const char* when : {"against-cavalry", "against-light-troops", "not-against-infantry",
                             "not-against-phalanx", "not-deeper"}) {
        EXPECT_TRUE(holds(when, wide, "melee S1 N1")) << when;
        EXPECT_FALSE(holds(when, thin, "melee S1 N1")) << when;
    }
}

TEST(SuccessorsOwnRules, SU50_AShotKnowsOfWoodsAndItsTarget) {
    test::Umpire umpire =
        club_table(own_rule("{ on = 'hit', add = 2, when = ['woods', 'against-infantry'] }, "
                            "{ on = 'range', add = 6 }"),
                   face_off(with_own_rule(archers), 9, gauls));
    umpire.until("shooting");
    EXPECT_THAT(umpire.refusal("shoot S1 N1 range=19"), testing::HasSubstr("reaches 18\""));
    umpire.order("shoot S1 N1 range=18").order("correct S1 shot=no").order("shoot S1 N1 woods");
    EXPECT_EQ(umpire.dice_of("S1"), "4 for 5+, 4 for 3+");
}

TEST(SuccessorsOwnRules, SU50_AMoveIsChangedBeforeItIsMultipliedAndNeverToNothing) {
    const Lineup lineup = face_off(with_own_rule(gauls), 20, horse);
    const Battle eager =
        club_battle(own_rule("{ on = 'move', add = 2, when = ['charging'] }"), lineup);
    EXPECT_EQ(move_of(eager, first_unit), 6_in);
    EXPECT_EQ(charge_reach(eager, first_unit), 12_in);
    EXPECT_EQ(move_of(club_battle(own_rule("{ on = 'move', add = -24 }"), lineup), first_unit),
              1_in);
}

TEST(SuccessorsOwnRules, SU24_TheTraitStillGivesTheRomphaiaAndItsKeyTheKills) {
    const std::string thracians =
        "strike attacker=thracians attacker.figures=6 attacker.front=3 defender=hoplites "
        "defender.figures=40 defender.front=4";
    EXPECT_NEAR(mean_under("", thracians), 2, 1e-9);
    EXPECT_NEAR(mean_under("melee.peltasts.romphaia-kills = 3", thracians), 4, 1e-9);
    EXPECT_NEAR(mean_under("troops.thracians.traits = []", thracians), 1, 1e-9);
}

TEST(SuccessorsOwnRules, TheDrillWeighsThemInAFightAndInItsChoiceOfTarget) {
    const std::string house = own_rule("{ on = 'enemy-kills', add = -9 }");
    const auto inflicted = [&](const Stand& enemy) {
        const Battle battle = club_battle(house, face_off(gauls, 4, enemy));
        return appraise(battle, first_unit, battle.setup().names.find("N1")).inflicted;
    };
    EXPECT_GT(inflicted(horse), 0);
    EXPECT_EQ(inflicted(with_own_rule(horse)), 0);

    const auto target = [&](const Stand& left) {
        Battle battle = club_battle(house, {{archers}, {left, {"gauls", 8, 34, 28}}});
        battle.clock() = {.turn = 1, .phase = Phase::shooting};
        RandomStream random({1});
        return battle.setup().names.handle(std::get<Shoot>(drill_order(battle, random)).target);
    };
    const Stand dearer{"heavy-cavalry", 8, 26, 28};
    EXPECT_EQ(target(dearer), "N1");
    EXPECT_EQ(target(with_own_rule(dearer)), "N2");
}

TEST(SuccessorsOwnValues, AUnitOrANewTypeHasItsOwnWeaponAndMove) {
    const std::string house =
        "troops.longbowmen = { like = 'psiloi-bow', range = 18, kills-on = 4 }\n";
    const std::string six = " shooter.figures=6 shooter.front=3 range=18";
    EXPECT_NEAR(mean_under(house, "shoot shooter=longbowmen" + six), 3, 1e-9);
    EXPECT_NEAR(
        mean_under("", "shoot shooter=psiloi-bow shooter.range=18 shooter.kills-on=3" + six), 4,
        1e-9);
    EXPECT_NEAR(mean_under("", three_gauls + "defender.front-armour=3"), 4, 1e-9);

    const Lineup lineup{{{"heavy-cavalry", 8, 30, 20, "move = 12"}, {"heavy-cavalry", 8, 40, 20}},
                        {{"longbowmen", 4, 30, 60, "kills-on = 3"}}};
    const Battle battle = club_battle(house, lineup);
    EXPECT_EQ(charge_reach(battle, first_unit), 18_in);
    EXPECT_EQ(charge_reach(battle, UnitId{1}), 13.5_in);
    EXPECT_THAT(battle.setup().defaults.overridden(),
                testing::UnorderedElementsAre("victory.turns", "troops.longbowmen.kills-on",
                                              "missiles.bow.kills-on"));
    test::Umpire umpire = club_table(house, lineup);
    EXPECT_EQ(umpire.order("shoot N1 S1 range=18").dice_of("N1"), "4 for 3+");
}

TEST(SuccessorsOwnValues, ThatMakeNoSenseAreRefused) {
    for (const auto& [keys, why] : {std::pair("range = 9", "needs a missile"),
                                    {"missile = 'bow', least-range = 13", "beyond its range"},
                                    {"shock = true", "cavalry alone"},
                                    {"crew = 2", "only an engine"},
                                    {"rules = ['romfaia']", "romphaia"}}) {
        const Lineup lineup = face_off({"gauls", 8, 30, 20, keys}, 9, gauls);
        EXPECT_THAT([&] { club_battle("", lineup); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(why)));
    }
}

TEST(SuccessorsOwnValues, AListKeepsThemAndSetsAsideRulesThatAreNotKnown) {
    const Imported list = import_army({"list.csv",
                                       "Name,Type,Figures,Move,Special\n"
                                       "Bessi,thracians,8,,Woad\n"
                                       "Scordisci,gauls,8,7,\"Romphaia, Naked\"\n",
                                       "successors"});
    ASSERT_EQ(list.army.units.size(), 2U);
    EXPECT_THAT(list.army.units[0].rules, testing::ElementsAre(su(24)));
    EXPECT_THAT(list.army.units[0].listing.unenforced, testing::ElementsAre("Woad"));
    EXPECT_THAT(list.army.units[1].arguments,
                testing::IsSupersetOf({".move=7", ".rules=romphaia"}));
    EXPECT_THAT(list.army.units[1].listing.unenforced, testing::ElementsAre("Naked"));
}

TEST(SuccessorsOwnValues, AListKeepsRowsWhoseWordsAreNotOurs) {
    const Imported list =
        import_army({"list.csv",
                     "Name,Type,Figures,Move,Move (road),Range,Missile,Crew,Shock,Ld\n"
                     "Engine,catapult,,none,9,12-36,stones,4,-,7\n"
                     "Cretans,psiloi-bow,8,7,9,15,-,,,6\n"
                     "Beasts,Indian elephants,1,9/6,9,0,-,3,yes,8\n",
                     "successors"});
    ASSERT_EQ(list.army.units.size(), 3U);
    using testing::ElementsAre;
    EXPECT_THAT(list.army.units[0].arguments, ElementsAre("=catapult", ".figures=4", ".front=4"));
    EXPECT_THAT(list.army.units[1].arguments,
                ElementsAre("=psiloi-bow", ".range=15", ".move=7", ".figures=8", ".front=4"));
    EXPECT_THAT(list.army.units[2].arguments, ElementsAre("=elephants", ".figures=1", ".front=1"));
    EXPECT_THAT(list.inferred[0],
                testing::Contains(testing::HasSubstr("range column is not read")));

    const Imported metric =
        import_army({"list.csv", "Type,Figures,Move (cm)\ngauls,8,15\n", "successors"});
    EXPECT_EQ(metric.army.units.at(0).entry.find("move"), nullptr);
}

TEST(SuccessorsOwnValues, AListsRulesReplaceItsTypes) {
    const Imported list = import_army({"list.csv",
                                       "Name,Type,Figures,Special\nBessi,thracians,8,Woad\n",
                                       "successors",
                                       {},
                                       parse_toml({"club.toml", "special-rules.woad.points = 1"})});
    EXPECT_THAT(list.army.units.at(0).rules, testing::ElementsAre(su(101)));
    EXPECT_THAT(list.inferred.at(0), testing::Contains(testing::HasSubstr("lacks romphaia")));
}

TEST(SuccessorsOwnValues, SU48_ArePricedWithItsSpecialRules) {
    const Rulebook book = club_book("special-rules.own.points = 5");
    const auto price = [&](const std::string& keys) {
        return book.rules().quartermaster()->inspect(parse_toml({"unit.toml", keys})).price;
    };
    const std::string phalanx_of = "troop = 'hoplites'\nfigures = 12\ndivisions = true\n";
    EXPECT_EQ(price(phalanx_of + "rules = ['own']").total() - price(phalanx_of).total(), 15);
    const std::string bowmen = "troop = 'psiloi-bow'\nfigures = 6\n";
    EXPECT_GT(price(bowmen + "range = 18").total(), price(bowmen).total());
}

TEST(SuccessorsUmpire, SU49_HisModifierIsForOneRollOfOneUnit) {
    test::Umpire umpire = club_table("", face_off(gauls, 9, phalanx));
    umpire.order("melee S1 N1 attacker.modifier=-1 attacker.reason=\"deep mud\" N1.modifier=2");
    umpire.order("melee S1 N1");
    EXPECT_EQ(umpire.dice_of("S1"), "4 for 6+, 4 for 5+");
    EXPECT_EQ(umpire.dice_of("N1"), "4 for 2+, 4 for 4+");

    umpire.order("correct S1 figures=4 must-test").order("test S1 modifier=1");
    EXPECT_EQ(umpire.dice_of("S1", "stands"), "1 for 3+");
    umpire.order("clock phase=march").order("next b.modifier=6");
    EXPECT_EQ(umpire.progress().acting, Side::second);
}

TEST(SuccessorsUmpire, SU49_HisModifierIsAddedToTheKillsOfElephantsAndTurnsABerserkOne) {
    EXPECT_NEAR(mean_under("",
                           "strike attacker=elephants attacker.figures=1 attacker.front=1 "
                           "defender=gauls defender.figures=9 defender.front=3 modifier=-1"),
                3, 1e-9);
    test::Umpire umpire = club_table("", face_off({"elephants", 1}, 9, gauls));
    umpire.order("correct S1 status=berserk").rolls("S1", "2").order("berserk S1 modifier=-3");
    EXPECT_THAT(umpire.told(), testing::HasSubstr("straight ahead"));
}

}  // namespace
}  // namespace astragal::successors
