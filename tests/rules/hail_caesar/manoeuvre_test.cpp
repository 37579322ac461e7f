#include <gmock/gmock.h>

#include "rules/hail_caesar/resolved.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "support/umpire.hpp"

// The special rules and formations that bear on orders, moves, answers, supports and the turn.

namespace astragal::hail_caesar {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Troop with_rules(const char* type, const char* rules, double x = 30, double y = 20) {
    return {type, x, y, fmt::format("rules = [{}]", rules)};
}

/// With North too far off to matter.
Skirmish on_parade(std::vector<Troop> south, std::string house = "", std::string terrain = "") {
    return Skirmish::begun({.south = std::move(south),
                            .north = {{foot, 90, 68}},
                            .terrain = std::move(terrain),
                            .house_rules = std::move(house)});
}

std::string club_rule(const char* effects) {
    return fmt::format("special-rules.own = {{ name = 'Ours', effects = [{}] }}", effects);
}

double north_of(const Skirmish& game, const char* unit) {
    return game.battle().stance(game.id(unit)).at.y.value();
}

std::vector<std::string> orders_open_to(const Skirmish& game) {
    std::vector<std::string> orders;
    for (const Order& order : choices_for(game.battle()))
        orders.push_back(CommandText<Order>::spell(order, game.battle().setup().names));
    return orders;
}

bool names_modifier(const Skirmish& game, std::string_view why) {
    return std::ranges::any_of(game.events(), [&](const Event& event) {
        return std::ranges::count(event.modifiers, why, &NotedModifier::why) > 0;
    });
}

/// At South's first command phase.
test::Umpire umpire_of(const Lineup& lineup) {
    test::Umpire umpire("hail-caesar", lineup.toml(), is_high);
    umpire.order("next");
    return umpire;
}

TEST(Militia, HC66_ARollThatEqualsTheLeadershipMovesOnlyTheRestOfTheGroup) {
    const std::vector<Troop> pair{with_rules(foot, "'militia'"), {foot, 38}, {foot, 46}};
    Skirmish game = on_parade(pair);
    game.rolls("Caesar", "4 4").order("advance S1,S2");
    EXPECT_EQ(north_of(game, "S1"), 20);
    EXPECT_EQ(north_of(game, "S2"), 26);
    EXPECT_EQ(game.refusal("advance S3"), "accepted");
    EXPECT_EQ(north_of(on_parade(pair).rolls("Caesar", "3 4").order("advance S1"), "S1"), 26);
    EXPECT_EQ(resolve("order rules=militia", "44")["moves failed"], "0 false");
    EXPECT_EQ(resolve("order rules=militia,drilled", "44")["moves"], "1");
}

TEST(Marauders, HC67_TakeNoPenaltyForDistanceAndGiveNoneToTheirGroup) {
    // The near edges are 8.85", 16.85" and 24.85" from the commander.
    const std::vector<Troop> line{
        {foot}, {foot, 42}, {foot, 50}, with_rules(foot, "'marauders'", 58)};
    EXPECT_EQ(north_of(on_parade(line).rolls("Caesar", "2 3").order("advance S4"), "S4"), 38);
    EXPECT_EQ(north_of(on_parade(line).rolls("Caesar", "2 3").order("advance S4,S3"), "S4"), 32);
    EXPECT_EQ(resolve("order distance=40 rules=marauders", "23")["moves"], "3");
    EXPECT_EQ(resolve("order distance=40", "23")["moves"], "1");
}

TEST(OwnRules, HC53_AGroupIsOrderedAsTheUnitThatIsHardestToOrder) {
    const std::vector<Troop> pair{{foot}, with_rules(foot, "'own'", 38)};
    const auto goes_to = [&](const char* effect, const char* order) {
        Skirmish game = on_parade(pair, club_rule(effect));
        return north_of(game.rolls("Caesar", "3 3").order(order), "S2");
    };
    EXPECT_EQ(goes_to("{ on = 'order', add = 1 }", "advance S2"), 38);
    EXPECT_EQ(goes_to("{ on = 'order', add = 1 }", "advance S2,S1"), 32);
    EXPECT_EQ(goes_to("{ on = 'order', add = -1 }", "advance S1,S2"), 26);
    EXPECT_EQ(goes_to("{ on = 'order', add = -1, when = ['charging'] }", "advance S2"), 32);
}

TEST(OwnRules, HC53_AUnitsOwnRerollOfAnOrderSparesTheGenerals) {
    Skirmish game =
        on_parade({with_rules(foot, "'own'")}, club_rule("{ on = 'order', rerolls = 2 }"));
    game.fails().order("advance S1");
    EXPECT_EQ(game.dice_of("Caesar"), "2 added, 2 added");
    EXPECT_FALSE(game.clock().reroll_used);
}

TEST(OwnRules, HC53_AMoveTakesTheirInchesWhileTheirConditionsHold) {
    const auto one_move = [](const char* effects, int casualties = 0) {
        Skirmish game = on_parade({with_rules(foot, "'own'")}, club_rule(effects));
        game.unit("S1").casualties = casualties;
        return north_of(game.rolls("Caesar", "4 4").order("advance S1"), "S1") - 20;
    };
    EXPECT_EQ(one_move("{ on = 'move', add = 2 }"), 8);
    EXPECT_EQ(one_move("{ on = 'move', add = 2, when = ['charging'] }"), 6);
    EXPECT_EQ(one_move("{ on = 'move', add = -2, when = ['shaken'] }"), 6);
    EXPECT_EQ(one_move("{ on = 'move', add = -2, when = ['shaken'] }", 6), 4);
    EXPECT_EQ(one_move("{ on = 'move', add = -9 }"), 0);
    EXPECT_EQ(one_move("{ on = 'move', add = 20 }, { on = 'move', add = 20 }"), 30);

    Lineup lineup = face_off(with_rules(foot, "'own'"), 8, {foot});
    lineup.house_rules = club_rule("{ on = 'move', add = 2, when = ['charging'] }");
    Skirmish game = Skirmish::begun(lineup);
    EXPECT_EQ(game.refused_by("shift S1 30 27"), "HC-35");
    EXPECT_EQ(game.charge("rush S1 N1").melees(), "S1 on the front of N1");
    EXPECT_TRUE(names_modifier(game, "Ours"));
}

TEST(OwnRules, HC53_NoOrderIsRolledInDisorder) {
    EXPECT_THROW(on_parade({{foot}}, club_rule("{ on = 'order', add = 1, when = ['disordered'] }")),
                 InputError);
}

const Troop fury = with_rules(foot, "'frenzied-charge'");

TEST(Frenzy, HC71_ItMayDoNothingButChargeAnEnemyInSightAndReach) {
    Skirmish game = Skirmish::begun(face_off(fury, 17, {foot}));
    for (const char* command :
         {"advance S1", "move S1 30 18", "form S1 column", "follow-me S1 30 22"})
        EXPECT_EQ(game.refused_by(command), "HC-71") << command;
    EXPECT_THAT(orders_open_to(game), Not(Contains("advance S1")));
    EXPECT_THAT(prompt_for(game.battle()).advice, HasSubstr("S1 must charge"));
    game.unit("S1").casualties = 6;
    EXPECT_EQ(game.refusal("advance S1 1"), "accepted");
    EXPECT_EQ(Skirmish::begun(face_off(fury, 19, {foot})).refusal("advance S1"), "accepted");
    const Lineup screened{{fury, {foot, 30, 25}}, {{foot, 30, 37}}};
    EXPECT_EQ(Skirmish::begun(screened).refusal("advance S1 1"), "accepted");
}

TEST(Frenzy, HC71_ItHasThreeMovesOnAnyPassOrOnInitiativeAndOneOnAFailure) {
    const auto far = [] { return Skirmish::begun(face_off(fury, 17, {foot})); };
    EXPECT_EQ(north_of(far().rolls("Caesar", "4 4").charge("charge S1"), "S1"), 37);
    EXPECT_EQ(north_of(far().fails().charge("charge S1"), "S1"), 26);
    EXPECT_EQ(north_of(far().fails().charge("lead-charge S1 N1"), "S1"), 26);
    EXPECT_EQ(north_of(Skirmish::begun(face_off(fury, 11, {foot})).charge("rush S1 N1"), "S1"), 31);
    EXPECT_EQ(resolve("order rules=frenzied-charge charging=true", "44")["moves"], "3");
    EXPECT_EQ(resolve("order rules=frenzied-charge charging=true", "45")["moves"], "1");
    EXPECT_EQ(resolve("order rules=frenzied-charge", "45")["moves"], "0");
}

TEST(Frenzy, HC71_ItChargesUnbiddenAsThePhaseEnds) {
    Skirmish near = Skirmish::begun(face_off(fury, 11, {foot}));
    ASSERT_TRUE(near.order("done").is_asking());
    EXPECT_EQ(near.order("stand").dice_of("S1"), "6 for 3+");
    EXPECT_EQ(near.clock().acting, Side::second);
    EXPECT_EQ(north_of(Skirmish::begun(face_off(fury, 17, {foot})).end_turn(), "S1"), 26);
}

/// N1 feigns flight, and is fighting S1 in its own command phase. Its front is at 24.
Skirmish feigner_engaged(const char* rules = "'feigned-flight'") {
    Skirmish game = Skirmish::begun(face_off({foot}, 4, with_rules("medium-cavalry", rules)));
    game.charge("charge S1 N1").end_turn();
    return game;
}

TEST(FeignedFlight, HC62_AUnitLeavesItsFightOnInitiativeOrByOrder) {
    Skirmish game = feigner_engaged();
    EXPECT_THAT(orders_open_to(game), Contains(testing::StartsWith("shift N1")));
    EXPECT_EQ(game.refused_by("shift N1 30 34"), "HC-35");
    EXPECT_EQ(game.refused_by("shift N1 31 24"), "HC-62");
    for (const char* command : {"advance N1", "form N1 column", "charge N1", "follow-me N1 30 33"})
        EXPECT_EQ(game.refused_by(command), "HC-11") << command;
    EXPECT_EQ(game.order("shift N1 30 33").melees(), "");
    EXPECT_EQ(game.refused_by("advance N1"), "HC-46");

    Skirmish ordered = feigner_engaged();
    EXPECT_EQ(ordered.rolls("Brennus", "3 3").order("move N1 30 48").melees(), "");
    EXPECT_EQ(north_of(ordered, "N1"), 42);
}

TEST(FeignedFlight, HC62_ItStaysOnAFailureOrABlunderOrInDisorder) {
    constexpr auto fight = "S1 on the front of N1";
    EXPECT_EQ(feigner_engaged()
                  .rolls("Brennus", "5 6")
                  .rolls("Brennus", "5 6")
                  .order("move N1 30 40")
                  .melees(),
              fight);
    EXPECT_EQ(feigner_engaged().rolls("Brennus", "6 6").order("move N1 30 40").melees(), fight);
    Skirmish game = feigner_engaged();
    game.unit("N1").disordered = true;
    EXPECT_EQ(game.refused_by("shift N1 30 33"), "HC-23");
    EXPECT_EQ(feigner_engaged("").refused_by("shift N1 30 33"), "HC-11");
    EXPECT_EQ(feigner_engaged("").refused_by("move N1 30 33"), "HC-11");
}

TEST(FeignedFlight, HC62_AnUmpireEntersEitherWay) {
    for (const char* command : {"feign N1", "order N1"}) {
        test::Umpire umpire = umpire_of(face_off({foot}, 4, with_rules(foot, "'feigned-flight'")));
        EXPECT_NE(umpire.order("charge S1 N1").caution("feign", "N1"), "");
        EXPECT_THAT(umpire.until("command").order(command).told(), HasSubstr("feigns flight"));
        EXPECT_EQ(umpire.state("N1"), "0/6 hurt; ordered");
    }
}

/// S1 has charged from 4" with two moves.
Skirmish charged_by_foot(Troop north) {
    Skirmish game = Skirmish::begun(face_off({foot}, 4, std::move(north)));
    game.rolls("Caesar", "3 3").order("charge S1 N1");
    return game;
}

TEST(Evading, HC36_TheRollGivesOneToThreeMovesAndNeverNone) {
    for (const auto& [faces, y] : {std::pair("2 3", 42), {"3 3", 36}}) {
        Skirmish game = charged_by_foot({"skirmishers"});
        EXPECT_EQ(north_of(game.rolls("Brennus", faces).order("evade"), "N1"), y);
        EXPECT_FALSE(game.unit("N1").broken);
    }
    for (const char* faces : {"4 4", "6 6"}) {
        Skirmish game = charged_by_foot({"skirmishers"});
        EXPECT_EQ(north_of(game.rolls("Brennus", faces).order("evade"), "N1"), 30);
        EXPECT_TRUE(game.unit("N1").broken);
        EXPECT_EQ(game.dice_of("Brennus"), "2 added");
    }
    EXPECT_EQ(resolve("evade distance=13 needs=2", "33")["moves escapes"], "1 false");
}

TEST(Evading, HC36_TheForecastSaysWhatItNeeds) {
    const Skirmish game = charged_by_foot({"skirmishers"});
    const std::vector<Forecast> rolls = rolls_after(game.battle(), Side::second, Evade{});
    ASSERT_EQ(rolls.size(), 1U);
    EXPECT_THAT(rolls.front().call.arguments, ElementsAre("needs=2"));
}

TEST(ParthianShot, HC63_ItShootsAndThenEvadesUnlessTheChargeIsStopped) {
    const Troop parthians = with_rules("horse-archers", "'parthian-shot'");
    Skirmish game = charged_by_foot(parthians);
    game.rolls("N1", "5 1").rolls("Brennus", "4 4").order("parthian-shot");
    EXPECT_EQ(game.unit("S1").casualties, 1);
    EXPECT_EQ(north_of(game, "N1"), 33);
    EXPECT_EQ(game.melees(), "");

    // A 6 forces a test, and S1 retreats on a 4.
    Skirmish stopped = charged_by_foot(parthians);
    stopped.rolls("N1", "6 1").rolls("S1", "6").rolls("S1", "2 2").order("parthian-shot");
    EXPECT_EQ(north_of(stopped, "N1"), 24);
    EXPECT_EQ(charged_by_foot({"skirmishers"}).refused_by("parthian-shot"), "HC-63");
}

TEST(ParthianShot, HC63_AtATableOnlyParthiansEvadeAfterShooting) {
    const auto after_shots = [](Troop north) {
        test::Umpire umpire = umpire_of(face_off({foot}, 4, std::move(north)));
        umpire.order("charge S1 N1").order("shoot N1 S1 closing");
        return umpire;
    };
    EXPECT_THAT(after_shots({"skirmishers"}).refusal("evade N1 S1"), HasSubstr("already answered"));
    test::Umpire umpire = after_shots(with_rules("skirmishers", "'parthian-shot'"));
    umpire.rolls("Brennus", "3 3").order("evade N1 S1 modifier=1");
    EXPECT_THAT(umpire.told(), HasSubstr("18\" away"));
    EXPECT_THAT(umpire.state("S1"), Not(HasSubstr("fights")));
}

TEST(Levies, HC65_ShedDisorderOnlyOnAFour) {
    for (const auto& [face, stays] : {std::pair("3", true), {"4", false}}) {
        Skirmish game = on_parade({with_rules(foot, "'levy'")});
        game.end_turn().unit("S1").disordered = true;
        EXPECT_EQ(game.end_turn().rolls("S1", face).end_turn().unit("S1").disordered, stays);
    }
}

TEST(Brave, HC69_RallyOnAFourWhenShakenAndClearOfTheEnemy) {
    const auto left_with = [](double gap, int casualties, const char* face) {
        Skirmish game = Skirmish::begun(face_off(with_rules(foot, "'brave'"), gap, {foot}));
        game.unit("S1").casualties = casualties;
        return game.rolls("S1", face).order("done").unit("S1").casualties;
    };
    EXPECT_EQ(left_with(12.5, 6, "4"), 5);
    EXPECT_EQ(left_with(12.5, 6, "3"), 6);
    EXPECT_EQ(left_with(12, 6, "6"), 6);
    EXPECT_EQ(left_with(12.5, 5, "6"), 5);
}

TEST(UmpiresModifier, HC54_ReachesTheRollsThatAreMadeAsAPhaseEnds) {
    test::Umpire umpire = umpire_of({{with_rules(foot, "'brave'"), with_rules(foot, "'levy'", 40)},
                                     {with_rules(foot, "'elite'", 30, 50)}});
    EXPECT_THAT(umpire.form("next", ""), ElementsAre());
    umpire.order("correct S1 casualties=6").order("correct S2 disordered");
    EXPECT_THAT(umpire.dues(), Contains(HasSubstr("S1.clear")));
    umpire.rolls("S1", "3").order("next S1.clear S1.modifier=1");
    EXPECT_EQ(umpire.state("S1"), "5/6 hurt");

    umpire.until("command").until("command").until("melee").order("correct N1 disordered");
    umpire.rolls("S2", "5").rolls("N1", "2").order("next S2.modifier=-2 N1.modifier=2");
    EXPECT_EQ(umpire.dice_of("S2"), "1 for 6+");
    EXPECT_THAT(umpire.state("S2"), HasSubstr("disordered"));
    EXPECT_THAT(umpire.state("N1"), Not(HasSubstr("disordered")));
}

TEST(UmpiresModifier, HC54_ReachesOrdersBlundersAndPassingThrough) {
    test::Umpire umpire = umpire_of({{{foot}, {foot, 40}}, {{foot, 30, 50}}});
    EXPECT_THAT(umpire.rolls("Caesar", "3 3").order("order S1 modifier=-2").told(),
                HasSubstr("6 against 6: one move"));
    umpire.rolls("Caesar", "6 6").rolls("Caesar", "2").order("order S2 blunder.modifier=2");
    EXPECT_THAT(umpire.told(), HasSubstr("to the right"));
    EXPECT_THAT(umpire.rolls("S1", "4").order("pass S1 modifier=-1").told(),
                HasSubstr("is disordered"));
    EXPECT_EQ(resolve("blunder modifier=-9", "6")["blunder"], "flee");
    EXPECT_EQ(resolve("recover modifier=4", "1")["recovered"], "true");
}

TEST(OpenOrder, HC35_AnyInfantryOrCavalryOpensToCrossWoods) {
    const auto opening = [](const char* type, double woods_from) {
        return on_parade({{type}}, "", area("woods", 0, woods_from, 60, 35))
            .refused_by("form S1 open");
    };
    for (const char* type : {"hoplites", "cataphracts"}) EXPECT_EQ(opening(type, 25), "accepted");
    for (const char* type : {"light-chariots", "elephants", "light-artillery"})
        EXPECT_EQ(opening(type, 25), "HC-46") << type;
    EXPECT_EQ(opening("hoplites", 27), "HC-46");
    Skirmish game = on_parade({{"hoplites"}}, "", area("woods", 0, 25, 60, 35));
    EXPECT_EQ(north_of(game.order("form S1 open").end_turn().end_turn().order("advance S1"), "S1"),
              38);
}

TEST(Elephants, HC36_TurnToFace) {
    Skirmish game = Skirmish::begun({{{foot, 38, 25, "facing = 270"}}, {{"elephants", 30, 24}}});
    EXPECT_EQ(game.order("charge S1 N1").order("turn").melees(), "S1 on the front of N1");
}

TEST(Supports, HC59_HC73_HC74_HC76_NotEveryNeighbourIsOne) {
    for (const auto& [leader, type, more, supports] :
         {std::tuple(foot, foot, "", true),
          {foot, foot, "formation = 'column'", false},
          {foot, foot, "formation = 'square'", false},
          {foot, foot, "formation = 'testudo', rules = ['testudo']", false},
          {foot, "light-artillery", "", true},
          {foot, "medium-artillery", "", false},
          {foot, "elephants", "", true},
          {"medium-cavalry", "elephants", "", false}}) {
        const double back = std::string_view(leader) == foot ? 25.9 : 28.2;
        const Lineup lineup{{{foot}}, {{leader, 30, 24}, {type, 30, back, more}}};
        Skirmish game = Skirmish::begun(lineup);
        game.charge("charge S1 N1");
        EXPECT_EQ(game.battle().is_support_of(game.id("N2"), game.id("N1")), supports)
            << type << more;
        EXPECT_EQ(umpire_of(lineup).refusal("charge S1 N1 N1.supports=N2") == "accepted", supports)
            << type << more;
    }
}

TEST(Formations, HC76_AColumnCannotChargeAndATestudoFightsInLine) {
    const Lineup march = face_off({foot, 30, 20, "formation = 'column'"}, 4, {foot});
    for (const char* command : {"charge S1 N1", "rush S1 N1", "lead-charge S1 N1"})
        EXPECT_EQ(Skirmish::begun(march).refused_by(command), "HC-76") << command;
    EXPECT_THAT(umpire_of(march).refusal("order S1 to=charge"), HasSubstr("HC-76"));

    const Troop tortoise{foot, 30, 20, "formation = 'testudo', rules = ['testudo']"};
    Skirmish game = Skirmish::begun(face_off(tortoise, 4, tortoise));
    game.charge("charge S1 N1");
    EXPECT_EQ(game.unit("S1").formation, Formation::line);
    EXPECT_EQ(game.unit("N1").formation, Formation::line);
}

TEST(Formations, HC74_ASquareStaysWhereItIsFormed) {
    Skirmish game = Skirmish::begun(face_off({foot}, 5, {foot}));
    game.order("form S1 square").end_turn().end_turn();
    const Base& base = game.battle().base(game.id("S1"));
    EXPECT_NEAR(base.half_width, base.half_depth, 0.05);
    for (const char* command : {"advance S1", "move S1 30 18", "shift S1 30 18",
                                "follow-me S1 30 18", "charge S1 N1", "rush S1 N1"})
        EXPECT_EQ(game.refused_by(command), "HC-74") << command;
    game.rolls("Caesar", "6 6").rolls("Caesar", "1").order("form S1 line");
    EXPECT_EQ(north_of(game, "S1"), 20);
    EXPECT_EQ(on_parade({{"heavy-cavalry"}}).refused_by("form S1 square"), "HC-74");
}

TEST(Artillery, HC59_OnlyALightEngineShootsAfterAMoveAndNoneAfterTwo) {
    const auto after = [](const char* type, const char* order) {
        // The second pair are there so that there is always a shooting phase.
        Skirmish game = Skirmish::begun({{{type}, {foot, 100}}, {{foot, 30, 42}, {foot, 100, 24}}});
        return game.order(order).order("done").refused_by("shoot S1 N1");
    };
    EXPECT_EQ(after("light-artillery", "advance S1 6"), "accepted");
    EXPECT_EQ(after("light-artillery", "advance S1 7"), "HC-59");
    EXPECT_EQ(after("heavy-artillery", "advance S1 1"), "HC-59");
    EXPECT_EQ(after("heavy-artillery", "ride S1"), "accepted");
    test::Umpire umpire = umpire_of(face_off({"medium-artillery"}, 20, {foot}));
    EXPECT_THAT(umpire.order("next").refusal("shoot S1 N1 range=20 moves=1"), HasSubstr("HC-59"));
}

TEST(Artillery, HC59_ShootsOverAUnitThatIsClearOfItAndOfItsTarget) {
    const auto over = [](const char* type, double y) {
        Skirmish game = Skirmish::begun(
            {{{type}, {foot, 30, y}, {foot, 100}}, {{foot, 30, 37}, {foot, 100, 24}}});
        return game.order("done").refused_by("shoot S1 N1");
    };
    // The unit between is 1.6" deep.
    EXPECT_EQ(over("light-artillery", 28), "accepted");
    EXPECT_EQ(over("light-artillery", 27), "HC-48");
    EXPECT_EQ(over("light-artillery", 31.5), "HC-48");
    EXPECT_EQ(over("archers", 28), "HC-48");
}

TEST(Divisions, HC44_AHouseRuleCountsShakenAndLostUnitsTogether) {
    for (const auto& [house, shaken, breaks] : {std::tuple("", 3, false),
                                                {"victory.shaken-count-as-lost = true", 2, false},
                                                {"victory.shaken-count-as-lost = true", 3, true}}) {
        Skirmish game = on_parade({{foot}}, house);
        for (int unit = 1; unit <= shaken; ++unit)
            game.unit(fmt::format("S{}", unit)).casualties = 6;
        EXPECT_EQ(game.end_turn().division_of("S1").broken, breaks) << house << shaken;
    }
}

}  // namespace
}  // namespace astragal::hail_caesar
