#include <gmock/gmock.h>

#include "dice/seeded_dice.hpp"
#include "rules/hail_caesar/ai/player.hpp"
#include "rules/hail_caesar/screen/battle.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/skirmish.hpp"
#include "support/duel.hpp"

namespace astragal::hail_caesar {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Skirmish shooting(const Lineup& lineup) {
    Skirmish game = Skirmish::begun(lineup);
    game.order("done");
    return game;
}

/// What S1 rolls to shoot at N1, or the rule that forbids it.
std::string shot(Lineup lineup) {
    // A pair well away, so that there is always a shooting phase.
    lineup.south.push_back({foot, 100, 20});
    lineup.north.push_back({foot, 100, 24});
    Skirmish game = shooting(lineup);
    const std::string rule = game.refused_by("shoot S1 N1");
    return rule == "accepted" ? game.dice_of("S1") : rule;
}

TEST(Turns, HC31_CommandThenShootingThenFightingAndThenTheOtherSide) {
    Skirmish game = Skirmish::begun({{{foot}, {foot, 50}}, {{foot, 30, 24}, {foot, 50, 24}}});
    EXPECT_EQ(game.refused_by("shoot S2 N2"), "HC-31");
    game.charge("charge S1 N1").order("done");
    EXPECT_EQ(game.refused_by("advance S2"), "HC-31");
    EXPECT_EQ(game.order("shoot S2 N2").refused_by("shoot S2 N2"), "HC-31");
    EXPECT_EQ(game.dice_of("S1"), "");
    EXPECT_EQ(game.order("done").dice_of("S1"), "6 for 3+");
    EXPECT_EQ(game.clock().acting, Side::second);
    EXPECT_EQ(game.clock().turn, 1);
    EXPECT_EQ(game.end_turn().dice_of("S1"), "6 for 3+, 6 for 4+");
    EXPECT_EQ(game.clock().turn, 2);
}

TEST(Shots, HC37_ShortDiceToSixInchesAndLongBeyond) {
    const Troop bowmen{"archers", 30, 20, "long-range = 2"};
    EXPECT_EQ(shot(face_off(bowmen, 6, {foot})), "3 for 4+");
    EXPECT_EQ(shot(face_off(bowmen, 6.5, {foot})), "2 for 4+");
    EXPECT_EQ(shot(face_off({foot}, 6.5, {foot})), "HC-38");
}

TEST(Shots, HC37_OnlyASixForcesATestEvenIfItIsSaved) {
    Skirmish game = shooting(face_off({"archers"}, 10, {foot}));
    game.rolls("S1", "5 5 4").order("shoot S1 N1");
    EXPECT_EQ(game.dice_of("N1"), "3 for 5+");
    EXPECT_EQ(game.unit("N1").casualties, 3);
    game.end_turn().end_turn().order("done");
    game.rolls("S1", "6 1 1").rolls("N1", "6").rolls("N1", "1 1").order("shoot S1 N1");
    EXPECT_TRUE(game.unit("N1").broken);
}

TEST(Shots, HC38_EachWeaponHasItsRange) {
    const Troop slingers{"skirmishers", 30, 20, "long-range = 2, missile = 'sling'"};
    EXPECT_EQ(shot(face_off(slingers, 12, {foot})), "2 for 4+");
    EXPECT_EQ(shot(face_off(slingers, 12.5, {foot})), "HC-38");
    EXPECT_EQ(shot(face_off({"archers"}, 18, {foot})), "3 for 5+");
    EXPECT_EQ(shot(face_off({"archers"}, 18.5, {foot})), "HC-38");
    EXPECT_EQ(shot(face_off({"light-artillery"}, 24, {foot})), "2 for 5+");
    EXPECT_EQ(shot(face_off({"light-artillery"}, 24.5, {foot})), "HC-38");
}

TEST(Shots, HC27_HeavyInfantryAreHarderToHitFromTheFront) {
    EXPECT_EQ(shot(face_off({"archers"}, 10, {"legionaries"})), "3 for 5+");
    EXPECT_EQ(shot(face_off({"archers"}, 10, {"legionaries", 30, 0, "facing = 0"})), "3 for 4+");
    EXPECT_EQ(shot(face_off({"archers"}, 10, {"heavy-cavalry"})), "3 for 4+");
}

TEST(Shots, HC39_ATestudoDoesNotShoot) {
    EXPECT_EQ(
        shot(face_off({foot, 30, 20, "formation = 'testudo', rules = ['testudo']"}, 4, {foot})),
        "HC-39");
}

TEST(Shots, HC48_NeedAnArcAndAClearLine) {
    EXPECT_EQ(shot(face_off({"archers", 30, 20, "facing = 180"}, 10, {foot})), "HC-48");
    EXPECT_EQ(shot(face_off({"archers", 30, 20, "facing = 180, formation = 'open'"}, 10, {foot})),
              "3 for 4+");
    EXPECT_EQ(shot(face_off({"archers", 30, 20, "formation = 'column'"}, 10, {foot})), "HC-48");
    EXPECT_EQ(shot({{{"archers"}, {foot, 30, 24}}, {{foot, 30, 30}}}), "HC-48");
}

TEST(Shots, HC48_WoodsBetweenObscureAndWoodsBeneathAreCover) {
    EXPECT_EQ(shot(face_off({"archers"}, 10, {foot}, area("woods", 20, 23, 40, 26))), "3 for 5+");
    Skirmish game = shooting(face_off({"archers"}, 10, {"archers", 30, 0, "formation = 'open'"},
                                      area("woods", 20, 28, 40, 36)));
    EXPECT_EQ(game.rolls("S1", "5 1 1").order("shoot S1 N1").dice_of("N1"), "1 for 5+");
}

TEST(Shots, HC48_NobodyShootsIntoOrOutOfAFight) {
    Skirmish game =
        Skirmish::begun({{{"archers"}, {"archers", 40}}, {{foot, 30, 24}, {foot, 40, 30}}});
    game.charge("charge S1 N1").order("done");
    EXPECT_EQ(game.refused_by("shoot S1 N2"), "HC-48");
    EXPECT_EQ(game.refused_by("shoot S2 N1"), "HC-48");
}

/// N1, with its front at 30, tests on `faces` for one saved hit.
Skirmish& tested(Skirmish& game, const char* faces) {
    return game.rolls("S1", "6 1 1").rolls("N1", "6").rolls("N1", faces).order("shoot S1 N1");
}

TEST(Shots, HC18_OnAFiveOrSixInfantryChooseDisorderOrRetreat) {
    const Lineup lineup = face_off({"archers"}, 10, {foot});
    Skirmish holds = shooting(lineup);
    EXPECT_TRUE(tested(holds, "3 3").order("stand").unit("N1").disordered);
    EXPECT_EQ(holds.where("N1"), "30.0, 30.0 facing 180");
    for (const bool was_disordered : {false, true}) {
        Skirmish goes = shooting(lineup);
        goes.unit("N1").disordered = was_disordered;
        EXPECT_EQ(tested(goes, "3 3").order("retire").where("N1"), "30.0, 36.0 facing 180");
        EXPECT_EQ(goes.unit("N1").disordered, was_disordered);
    }
}

TEST(Shots, HC50_ARetreatThatIsCutShortDisorders) {
    Skirmish open = shooting(face_off({"archers"}, 10, {"heavy-cavalry"}));
    EXPECT_EQ(tested(open, "3 4").where("N1"), "30.0, 39.0 facing 180");
    EXPECT_FALSE(open.unit("N1").disordered);
    Skirmish walled =
        shooting(face_off({"archers"}, 10, {"heavy-cavalry"}, area("impassable", 20, 36, 40, 50)));
    EXPECT_EQ(tested(walled, "3 4").where("N1"), "30.0, 32.1 facing 180");
    EXPECT_TRUE(walled.unit("N1").disordered);
}

/// North's wing is N1 to N3, in range of South's archers. Its main division is far off.
Lineup wing() {
    return {{{"archers"}, {"archers", 50}},
            {{foot, 30, 30, "", true}, {foot, 50, 30, "", true}, {foot, 70, 30, "", true}}};
}

void shoot_down(Skirmish& game, const std::string& number) {
    game.rolls("S" + number, "6 1 1").rolls("N" + number, "1").rolls("N" + number, "1 1");
    game.order(fmt::format("shoot S{0} N{0}", number));
}

TEST(Divisions, HC44_HC50_OneThatLosesMoreThanHalfBreaksAndRetires) {
    Skirmish game = shooting(wing());
    shoot_down(game, "1");
    shoot_down(game, "2");
    EXPECT_EQ(game.end_turn().where("N3"), "70.0, 36.0 facing 180");
    EXPECT_EQ(game.refused_by("advance N3"), "HC-44");
    EXPECT_EQ(game.end_turn().end_turn().where("N3"), "70.0, 42.0 facing 180");
}

TEST(Divisions, HC44_HalfIsNotEnough) {
    Lineup lineup = wing();
    lineup.north.pop_back();
    Skirmish game = shooting(lineup);
    shoot_down(game, "1");
    EXPECT_EQ(game.end_turn().refusal("advance N2 1"), "accepted");
}

TEST(Divisions, HC44_OneThatIsAllShakenBreaksForGood) {
    Skirmish game = Skirmish::begun(wing());
    game.unit("N1").casualties = game.unit("N2").casualties = 6;
    EXPECT_FALSE(game.end_turn().division_of("N1").broken);
    game.unit("N3").casualties = 6;
    EXPECT_TRUE(game.end_turn().division_of("N1").broken);
    EXPECT_EQ(game.end_turn().refused_by("rally N1"), "HC-44");
}

TEST(Divisions, HC50_RanksRetireWithoutPassingThroughEachOther) {
    Skirmish game =
        Skirmish::begun({{{foot}}, {{foot, 30, 40, "", true}, {foot, 30, 42, "", true}}});
    game.unit("N1").casualties = game.unit("N2").casualties = 6;
    EXPECT_EQ(game.end_turn().where("N1"), "30.0, 46.0 facing 180");
    EXPECT_EQ(game.where("N2"), "30.0, 48.0 facing 180");
    EXPECT_EQ(game.dice_of("N1") + game.dice_of("N2"), "");
}

TEST(Victory, HC44_AnArmyIsBeatenWithMoreThanHalfItsDivisionsBroken) {
    Skirmish game =
        Skirmish::begun({{{foot}}, {{foot, 30, 50}, {foot, 50, 50, "", true}}, "", false});
    game.unit("N2").casualties = 6;
    EXPECT_FALSE(game.end_turn().battle().progress().over);
    game.unit("N1").casualties = 6;
    EXPECT_TRUE(game.end_turn().battle().progress().over);
    EXPECT_EQ(game.clock().winner, Side::first);
}

TEST(Victory, HC44_ItIsDrawnIfBothAreBeatenOrAtTheTurnLimit) {
    const Lineup lineup{{{foot}}, {{foot, 30, 50}}, "", false, 2};
    Skirmish both_broken = Skirmish::begun(lineup);
    both_broken.unit("S1").casualties = both_broken.unit("N1").casualties = 6;
    EXPECT_TRUE(both_broken.end_turn().battle().progress().over);
    EXPECT_EQ(both_broken.clock().winner, std::nullopt);
    Skirmish late = Skirmish::begun(lineup);
    EXPECT_FALSE(late.end_turn().end_turn().end_turn().battle().progress().over);
    EXPECT_TRUE(late.end_turn().battle().progress().over);
    EXPECT_EQ(late.clock().winner, std::nullopt);
}

TEST(Deployment, HC51_ASideRearrangesWithinItsZoneAndTheFirstListedBegins) {
    Lineup lineup = face_off({foot}, 30, {foot});
    EXPECT_EQ(Skirmish(lineup).refused_by("deploy S1 40 10"), "HC-51");
    lineup.south_keys = "zone = [[0, 0], [150, 0], [150, 22], [0, 22]]";
    Skirmish game(lineup);
    EXPECT_EQ(game.refused_by("deploy S1 40 23"), "HC-51");
    EXPECT_EQ(game.order("deploy S1 40 10 90").where("S1"), "40.0, 10.0 facing 90");
    EXPECT_EQ(game.order("done").refused_by("deploy S1 40 12"), "HC-31");
    EXPECT_EQ(game.clock().acting, Side::first);
}

/// With no terrain or keys, South's divisions are on line 11 and its units start on line 13.
std::string complaint(const std::string& old, const std::string& with) {
    const Lineup lineup{{{"warband"}, {"archers", 40}}, {{foot, 30, 50}}, "", false};
    try {
        battle_of(test::replaced(lineup.toml(), old, with));
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

auto is_on_line(int line, const char* phrase) {
    return AllOf(HasSubstr(fmt::format("skirmish.toml, line {}:", line)), HasSubstr(phrase));
}

TEST(Scenarios, ErrorsNameTheLine) {
    EXPECT_THAT(complaint("'warband'", "'warbend'"), is_on_line(13, "warbend"));
    EXPECT_THAT(complaint("'archers', division = 'Main'", "'archers', division = 'Left'"),
                is_on_line(14, "Left"));
    EXPECT_THAT(complaint("'archers'", "'archers', rules = ['berserk']"),
                is_on_line(14, "berserk"));
    EXPECT_THAT(complaint("'archers'", "'archers', save = '9+'"), is_on_line(14, "save"));
    EXPECT_THAT(complaint("'warband'", "'warband', formation = 'testudo'"),
                is_on_line(13, "HC-46"));
    EXPECT_THAT(complaint("[40, 20]", "[32, 20]"), is_on_line(14, "S1"));
    EXPECT_THAT(complaint("[40, 20]", "[1, 20]"), is_on_line(14, "table"));
    EXPECT_THAT(complaint("'Caesar' }", "'Caesar' }, { name = 'Rear' }"),
                is_on_line(11, "has no units"));
    EXPECT_THAT(complaint("'Caesar' }", "'Caesar' }, { name = 'Main' }"),
                is_on_line(11, "listed twice"));
}

/// Two ranks a side at close quarters, with a wood, rough ground and the table's edge nearby.
Lineup crowd() {
    Lineup lineup{{}, {}, area("woods", 46, 8, 56, 16) + area("rough", 8, 18, 18, 24), false, 12};
    const std::array types{"warband", "heavy-cavalry", "legionaries", "skirmishers", "archers"};
    for (std::size_t at = 0; at < 2 * types.size(); ++at) {
        const bool is_behind = at >= types.size();
        const double x = 10 + 7.0 * static_cast<double>(at % types.size());
        const char* type = types.at((at + (is_behind ? 2 : 0)) % types.size());
        lineup.south.push_back({type, x, is_behind ? 7.0 : 11.5, "", x > 25});
        lineup.north.push_back({type, x, is_behind ? 31.5 : 27.0, "", x > 25});
    }
    return lineup;
}

/// Whether the middle of a front touches an enemy, and one of the two has no fight.
bool has_idle_touch(const Battle& battle) {
    const auto is_idle = [&](UnitId id, UnitId enemy) {
        const Vec front = battle.base(id).front();
        return battle.is_present(id) && battle.is_present(enemy) &&
               norm(battle.base(enemy).nearest_point(front) - front) < 0.005 &&
               !(battle.is_engaged(id) && battle.is_engaged(enemy));
    };
    for (const UnitId south : battle.army(Side::first)) {
        for (const UnitId north : battle.army(Side::second)) {
            if (is_idle(south, north) || is_idle(north, south)) return true;
        }
    }
    return false;
}

TEST(RandomPlay, HC11_UnitsThatFightTouchAndUnitsThatTouchFight) {
    const Battle start = battle_of(crowd().toml());
    int seen = 0;
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        Battle battle = start;
        SeededDice dice({seed});
        Log log;
        while (!battle.progress().over) {
            const std::vector<Order> choices = choices_for(battle);
            const int pick =
                dice.total(1, {}, static_cast<int>(std::min<std::size_t>(choices.size(), 255)));
            obey(battle, battle.deciding(), choices.at(static_cast<std::size_t>(pick - 1)), dice,
                 log);
            ASSERT_EQ(fault_in(battle), std::nullopt) << "seed " << seed;
            ASSERT_TRUE(battle.question() != nullptr || !has_idle_touch(battle)) << "seed " << seed;
            for (const Contact& contact : battle.roster().contacts) {
                ++seen;
                ASSERT_LT(battle.gap_between(contact.attacker, contact.defender).value(), 0.05)
                    << "seed " << seed;
            }
        }
    }
    EXPECT_GT(seen, 1000);
}

/// Drill plays South, and North stands still. Any illegal order throws.
Progress fought_out(const Lineup& lineup, std::uint64_t seed) {
    Battle battle = battle_of(lineup.toml());
    SeededDice dice({seed});
    RandomStream random({seed});
    Log log;
    while (!battle.progress().over) {
        Order order = battle.question() != nullptr ? Order(Stand{}) : Order(Done{});
        if (battle.deciding() == Side::first) order = drill_order(battle, random);
        obey(battle, battle.deciding(), order, dice, log);
        if (const auto fault = fault_in(battle)) throw std::logic_error(*fault);
    }
    return battle.progress();
}

TEST(Doctrines, DrillClosesWithAndBeatsAFarWeakerArmyThatStandsStill) {
    for (const char* doctrine : {"attack", "hold"}) {
        for (const char* type : {"legionaries", "warband", "heavy-cavalry"}) {
            for (const double x : {37.0, 65.0}) {
                const Lineup lineup{
                    {{type, 30, 12}, {type, 36.5, 12}, {type, 43, 12}, {type, 36.5, 7}},
                    {{"light-infantry", x, 48, "size = 'small'"}},
                    "",
                    false,
                    20,
                    fmt::format("doctrine = '{}'", doctrine)};
                for (std::uint64_t seed = 1; seed <= 5; ++seed) {
                    EXPECT_EQ(fought_out(lineup, seed).winner, Side::first)
                        << doctrine << ' ' << type << " against x " << x << ", seed " << seed;
                }
            }
        }
    }
}

}  // namespace
}  // namespace astragal::hail_caesar
