#include "conformance/brute_force.hpp"
#include "rules/marnon/model/weather.hpp"
#include "rules/marnon/scripted_siege.hpp"
#include "support/umpire.hpp"

namespace astragal::marnon {
namespace {

using testing::Contains;
using testing::ElementsAre;

constexpr auto special = "rules = ['ours']";

std::string club_rule(std::string_view effects) {
    return fmt::format("[special-rules.ours]\neffects = [{}]\n", effects);
}

Rulebook book_with(const std::string& house) {
    return Rulebook(find_rule_set("marnon"), {parse_toml({"club.toml", house})});
}

/// The mean of a call's first outcome.
double mean_under(std::string_view effects, const std::string& call) {
    const std::vector<Procedure> procedures = book_with(club_rule(effects)).rules().procedures();
    const auto odds = exact_odds(test::situation_of(procedures, test::call_of(call)));
    double mean = 0;
    for (const auto& [value, chance] : odds.front()) mean += value * chance;
    return mean;
}

std::string refusal_of_house(const std::string& house) {
    try {
        book_with(house);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

test::Umpire umpire_of(const Lineup& lineup, const std::string& purchase = "") {
    test::Umpire umpire("marnon", lineup.toml(), is_high);
    if (!purchase.empty()) umpire.order(purchase);
    umpire.order("next").order("next");
    return umpire;
}

TEST(MarnonSpecialRules, MA46_EachRollHasItsValue) {
    struct Case {
        const char* effect;
        const char* call;
        double mean;
    };
    constexpr double flees = 15 / 36.0;
    for (const auto& [effect, call, mean] : std::initializer_list<Case>{
             {"'dice', add = 2", "shoot figures=4 shooter.rules=ours", 3},
             {"'enemy-dice', add = -9", "shoot figures=4 target.rules=ours", 0},
             {"'hit', add = 1", "shoot figures=3 shooter.rules=ours", 2},
             {"'hit', add = 9", "shoot figures=3 shooter.rules=ours", 3},
             {"'hit', rerolls = 1", "shoot figures=2 shooter.rules=ours", 1 + 0.75 * 0.5},
             {"'hit', rerolls = 2", "impact shooter.rules=ours", 8 / 9.0},
             {"'enemy-hit', add = -1", "impact target.rules=ours", 0.5},
             {"'pierce', add = 1", "shoot figures=9 armour=full cover shooter.rules=ours", 1},
             {"'enemy-pierce', add = -1", "shoot figures=9 armour=full cover target.rules=ours",
              0.5},
             {"'morale', add = 1", "morale unit.rules=ours", 10 / 36.0},
             {"'morale', rerolls = 1", "morale unit.rules=ours", flees * flees},
             {"'enemy-morale', add = -1", "morale cause=melee enemy.rules=ours", 21 / 36.0},
             {"'repel', add = 1", "repel ladders=3 unit.rules=ours", 1},
             // The one re-roll is spent unless both fall.
             {"'repel', rerolls = 1", "repel ladders=2 men=3 unit.rules=ours", (2 + 35 / 36.0) / 6},
             {"'enemy-repel', add = -1", "repel ladders=3 target.rules=ours", 0},
             {"'ram-catcher', add = 2", "catch unit.rules=ours", 0.5},
             {"'enemy-ram-catcher', add = 1", "catch target.rules=ours", 1 / 3.0},
             {"'listen', add = 2", "listen unit.rules=ours", 0.5},
             {"'relief', add = 3", "relief unit.rules=ours", 1},
             {"'range', add = 3", "shoot figures=2 distance=18 shooter.rules=ours", 1},
             {"'range', add = -24", "shoot figures=2 distance=1 shooter.rules=ours", 1}}) {
        EXPECT_NEAR(mean_under(fmt::format("{{ on = {} }}", effect), call), mean, 1e-9) << effect;
    }
}

TEST(MarnonSpecialRules, MA46_EachConditionIsAFactOfTheCalculator) {
    const std::string melee = "melee attacker.figures=6 defender.figures=0 attacker.rules=ours ";
    const std::string shot = "shoot figures=6 shooter.rules=ours ";
    const std::string stone = "impact shooter.rules=ours ";
    for (const auto& [condition, plain, fact] : std::initializer_list<std::array<std::string, 3>>{
             {"first-round", melee, "onset=defender-charges"},
             {"charging", melee, "onset=attacker-charges"},
             {"charged", melee, "onset=defender-charges"},
             {"storming", melee, "onset=attacker-storms"},
             {"stormed", melee, "onset=defender-storms"},
             {"underground", melee, "onset=underground"},
             {"night", melee, "night"},
             {"unformed", melee, "attacker.unformed"},
             {"on-wall", melee, "attacker.on-wall"},
             {"against-archers", melee, "defender.arms=archers"},
             {"against-cavalry", melee, "defender.arms=horse"},
             {"not-against-infantry", melee, "defender.arms=horse"},
             {"not-against-unarmoured", melee, "defender.armour=half"},
             {"against-half-armour", shot, "target.armour=half"},
             {"against-full-armour", shot, "armour=full"},
             {"against-unformed", shot, "target.unformed"},
             {"against-on-wall", shot, "target.on-wall"},
             {"artillery", shot, "weapon=ballista"},
             {"cover", shot, "cover"},
             {"dropping", stone, "how=dropped"},
             {"battering", stone, "how=at-a-wall"}}) {
        const std::string effect =
            fmt::format("{{ on = 'hit', add = 1, when = ['{}'] }}", condition);
        EXPECT_EQ(mean_under(effect, plain), mean_under("", plain)) << condition;
        EXPECT_GT(mean_under(effect, plain + fact), mean_under("", plain + fact)) << condition;
    }
}

TEST(MarnonSpecialRules, MA46_WhatCouldNeverApplyIsRefused) {
    EXPECT_THAT(
        refusal_of_house(club_rule("{ on = 'hit', add = 1, when = ['shooting', 'night'] }")),
        HasSubstr("could never apply"));
    EXPECT_THAT(refusal_of_house(club_rule("{ on = 'enemy-listen', add = -1 }")),
                HasSubstr("enemy-listen"));
    EXPECT_THAT(refusal_of_house("[troops.knights]\nlike = 'horse'"),
                HasSubstr("these rules have no troop types"));
}

TEST(MarnonSpecialRules, MA46_AChargeIsOnlyTheFirstTurnOfAMelee) {
    const Lineup lineup{.outside = {men(8, 31, 35, special)},
                        .inside = {men(8, 31, 43, special)},
                        .house = club_rule("{ on = 'hit', add = 2, when = ['charging'] },"
                                           "{ on = 'dice', add = 1, when = ['charged'] }")};
    auto game = ScriptedSiege::begun(lineup);
    game.defend("attack G1 B1").turns(2);
    EXPECT_EQ(game.dice_of("G1"), "6 for 2+, 6 for 4+");
    EXPECT_EQ(game.dice_of("B1"), "7 for 4+, 6 for 4+");
    EXPECT_EQ(game.citing(101), 2);
}

TEST(MarnonSpecialRules, MA46_ATableKnowsWhoChargedWhoeverIsNamedFirst) {
    Lineup lineup{.outside = {men(4, 25, 20, special)}, .inside = {men(4, 25, 44)}};
    const std::string house =
        "house.special-rules.ours.effects = [{ on = 'hit', add = 1, when = ['charging'] }]\n";
    test::Umpire table("marnon", house + lineup.toml(), is_high);
    table.order("next").order("next").order("attack B1 G1").order("melee G1 B1");
    table.order("next").order("melee B1 G1");
    EXPECT_EQ(table.dice_of("B1"), "4 for 3+, 4 for 4+");
}

TEST(MarnonSpecialRules, MA46_AMoveIsLongerOrShorterButNeverNothing) {
    const auto pace = [](std::string_view effects) {
        const auto game = ScriptedSiege::begun(
            {.outside = {men(8, 25, 10, special)}, .house = club_rule(effects)});
        return pace_of(game.siege(), game.id("B1")).far;
    };
    EXPECT_EQ(pace("{ on = 'move', add = 3 }"), 12_in);
    EXPECT_EQ(pace("{ on = 'move', add = 3, when = ['hauling'] }"), 9_in);
    EXPECT_EQ(pace("{ on = 'move', add = -24 }"), 1_in);
}

TEST(MarnonSpecialRules, MA46_IdleLongbowsShootAsFarAsTheyReachAtTheEasiestMark) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(4, 23, 22, "arms = 'horse', rules = ['nimble']"), men(4, 29, 21, horse)},
         .inside = {men_on(4, "front", "arms = 'archers', rules = ['ours']")},
         .house = club_rule("{ on = 'range', add = 6 }") +
                  "[special-rules.nimble]\neffects = [{ on = 'enemy-hit', add = -1 }]"});
    EXPECT_THAT(game.turns(1).told(), HasSubstr("G1 (Men) reaches 21\"."));
    EXPECT_THAT(game.told(), HasSubstr("at B2 (Men), needing 4"));
}

TEST(MarnonSpecialRules, MA46_CraftsmenBuildAsMoreMen) {
    auto game = ScriptedSiege::begun(
        {.outside = {men(8, 25, 10, special)}, .house = club_rule("{ on = 'build', add = 4 }")});
    EXPECT_THAT(game.order("build B1 catapult").turns(1).state("B1"),
                HasSubstr("12 of 25 man-turns"));
}

TEST(MarnonSpecialRules, MA15_MA46_NeitherSappersNorAListenersRerollTellOfAMine) {
    const auto played = [](bool digs) {
        auto game = ScriptedSiege::begun(
            {.outside = {men(8, 25, 33, special)},
             .inside = {men_on(4, "front", special)},
             .train = {"buy mining-tools 8"},
             .house = club_rule("{ on = 'dig', add = 4 }, { on = 'listen', rerolls = 1 }")});
        if (digs) game.order("dig B1 25 41");
        game.defend("listen G1").turns(2);
        return game;
    };
    const auto digging = played(true);
    const auto idle = played(false);
    // From the middle of the unit, at 3" a turn for twelve men.
    EXPECT_EQ(digging.secrets(besiegers).mines.at(0).tunnel.route.back(), (Point{25_in, 38_in}));
    EXPECT_EQ(digging.told(garrison), idle.told(garrison));
    EXPECT_EQ(digging.dice_of("G1"), "1 for 6+, 1 for 6+, 1 for 6+, 1 for 6+");
    EXPECT_EQ(idle.dice_of("G1"), digging.dice_of("G1"));
}

TEST(MarnonSpecialRules, MA46_AListKeepsTheRulesThatWeDoNotKnow) {
    const Rulebook book = book_with("[special-rules.longbow]\nname = 'Welsh bow'\npoints = 7");
    const auto quartermaster = book.rules().quartermaster();
    Tree entry =
        parse_toml({"list.toml", "name = 'Archers'\nfigures = 8\nrules = ['Welsh Bow', 'Woad']"});
    quartermaster->interpret(entry, "");
    Recruit unit = quartermaster->inspect(entry);
    unit.entry = entry;
    EXPECT_THAT(unit.listing.unenforced, ElementsAre("Woad"));
    EXPECT_THAT(unit.rules, ElementsAre(ma(101)));
    entry.take("rules");
    EXPECT_EQ(unit.price.total(), quartermaster->inspect(entry).price.total() + 7);
    const auto cast = quartermaster->cast(unit, "shooter", Side::first);
    EXPECT_THAT(cast, Contains("shooter.rules=longbow"));
    EXPECT_THAT(cast, Contains("shoot:figures=8"));
}

TEST(MarnonSpecialRules, MA46_AListThatNamesARuleTwiceHasItOnce) {
    const Rulebook book = book_with("[special-rules.longbow]\nname = 'Welsh bow'");
    Tree entry = parse_toml(
        {"list.toml", "rules = ['Welsh Bow', 'longbow', 'Woad']\nunenforced = ['woad']"});
    book.rules().quartermaster()->interpret(entry, "");
    EXPECT_THAT(from_tree<std::vector<std::string>>(*entry.find("rules")), ElementsAre("longbow"));
    EXPECT_THAT(from_tree<std::vector<std::string>>(*entry.find("unenforced")),
                ElementsAre("woad"));
}

TEST(MarnonUmpiresModifier, MA45_ItCountsOnceAndForTheUnitThatIsNamed) {
    auto table = umpire_of({.outside = {men(4, 25, 20)}, .inside = {men(4, 25, 44)}});
    table.order("melee B1 G1 B1.modifier=-1 B1.reason=\"deep mud\" defender.modifier=1");
    table.order("next").order("melee B1 G1");
    EXPECT_EQ(table.dice_of("B1"), "4 for 5+, 4 for 4+");
    EXPECT_EQ(table.dice_of("G1"), "4 for 3+, 4 for 4+");
}

TEST(MarnonUmpiresModifier, MA45_AShotHasOneForEachOfItsRolls) {
    auto table = umpire_of(
        {.outside = {men(3, 25, 30, full_armour)}, .inside = {men_on(2, "front", archers)}});
    table.rolls("G1", "5 1").rolls("G1", "2").rolls("B1", "4 4");
    table.order("shoot G1 B1 cover modifier=1 pierce.modifier=2 morale.modifier=-2");
    EXPECT_EQ(table.dice_of("G1"), "2 for 5+, 1 for 2+");
    EXPECT_THAT(table.told(), HasSubstr("needing 9: it rolls 8 and flees"));
}

TEST(MarnonUmpiresModifier, MA45_TheEndOfATurnHasItsOwn) {
    auto table =
        umpire_of({.outside = {men(8, 25, 20)}, .inside = {men_on(4, "front")}}, "buy catapult=1");
    table.order("crew B1 E1").order("batter B1 front").order("listen G1 front");
    table.order("next B1.modifier=-2 G1.modifier=2").order("clock turn=12");
    EXPECT_EQ(table.dice_of("B1"), "1 for 5+");
    EXPECT_THAT(table.rolls("The", "3 4").order("next weather.modifier=2").told(),
                HasSubstr("A roll of 9 for the weather: rain"));
    EXPECT_EQ(table.dice_of("G1"), "1 for 4+, 1 for 6+");
}

TEST(MarnonUmpiresModifier, MA15_MA45_ItReachesATunnelWithoutTellingOfOne) {
    test::Umpire table(
        "marnon", Lineup{.outside = {men(8, 25, 20)}, .inside = {men(8, 25, 44)}}.toml(), is_high);
    table.order("buy mining-tools=8").order("stock mining-tools=8").order("next").order("next");
    const std::vector<std::string> form = table.form("next", "");
    table.order("dig B1 mouth-x=25 mouth-y=38 x=25 y=41")
        .order("dig G1 mouth-x=25 mouth-y=42 x=25 y=30");
    EXPECT_EQ(table.form("next", ""), form);
    table.order("next mine.modifier=-1 countermine.modifier=1");
    EXPECT_EQ(table.dice_of("B1"), "2 for 5+");
    EXPECT_EQ(table.dice_of("G1"), "2 for 3+");
}

}  // namespace
}  // namespace astragal::marnon
