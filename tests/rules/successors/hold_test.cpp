#include <set>

#include <gmock/gmock.h>

#include "base/tree_reader.hpp"
#include "base/tree_writer.hpp"
#include "dice/seeded_dice.hpp"
#include "rules/successors/screen/battle.hpp"
#include "rules/successors/screen/orders.hpp"
#include "rules/successors/skirmish.hpp"

namespace astragal::successors {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// North has acted first in the charge phase, and put these units on hold.
Skirmish on_hold(const Lineup& lineup, std::initializer_list<const char*> units = {"N1"}) {
    Skirmish game(lineup);
    game.rolls("South", "1").rolls("North", "6").end_turn();
    for (const std::string unit : units) game.order("hold " + unit);
    return game.order("done");
}

/// A column 2.36" wide whose left side runs along y = 21.18, and may go 24" east from x = 10.
const Stand riding_east{"light-cavalry-lance", 2, 10, 20, "facing = 90, formation = 'column'"};

/// Its front runs from x = 20.82 to 23.18, 11" north of the column's way.
const Stand by_the_road{"psiloi-bow", 4, 22, 32.18};

TEST(Hold, SU7_ChargesARaiderBeforeItShoots) {
    // The raider must close from 14" to 6", and heavy cavalry move 9".
    Skirmish game = on_hold(face_off(mounted_javelins, 14, horse));
    EXPECT_EQ(game.order("raid S1 N1").where("S1"), "30.0, 25.0 facing 0");
    EXPECT_EQ(asked(game), "North");
    EXPECT_EQ(asked(game.order("charge N1 S1")), "South");
    EXPECT_EQ(game.order("stand").melees(), "N1 on the front of S1");
    EXPECT_EQ(game.where("S1"), "30.0, 25.0 facing 0");
    EXPECT_EQ(game.dice_of("S1"), "");
}

TEST(Hold, SU7_ARaiderThatIsLetPassShootsAndRunsBack) {
    Skirmish game = on_hold(face_off(mounted_javelins, 14, horse));
    game.order("raid S1 N1").rolls("S1", "5511").order("done");
    EXPECT_EQ(asked(game), "nobody");
    EXPECT_EQ(game.lost("N1"), 2);
    EXPECT_EQ(game.where("S1"), "30.0, 20.0 facing 0");
}

TEST(Hold, SU7_MayWaitUntilARaiderHasShot) {
    Skirmish game = on_hold(face_off(mounted_javelins, 14, horse));
    EXPECT_EQ(game.order("raid S1 N1").order("delay").where("S1"), "30.0, 28.0 facing 0");
    EXPECT_EQ(game.dice_of("S1"), "");
    EXPECT_EQ(game.order("delay").dice_of("S1"), "4 for 5+");
    // The last chance on its way back is at 9" again.
    EXPECT_EQ(game.order("delay").where("S1"), "30.0, 25.0 facing 0");
    EXPECT_EQ(game.refused_by("charge N1 S1"), "accepted");
}

TEST(Hold, SU7_ARaiderShootsWithThoseThatAreLeft) {
    Skirmish game = on_hold(face_off(mounted_javelins, 14, archers));
    game.order("raid S1 N1").rolls("N1", "5111").order("shoot N1 S1");
    EXPECT_EQ(game.dice_of("S1"), "3 for 5+");
    EXPECT_EQ(game.where("S1"), "30.0, 20.0 facing 0");

    Skirmish slain = on_hold(face_off(mounted_javelins, 14, archers));
    slain.order("raid S1 N1").rolls("N1", "5555").order("shoot N1 S1");
    EXPECT_EQ(slain.status("S1"), "destroyed");
    EXPECT_EQ(slain.dice_of("S1"), "");
}

TEST(Hold, SU7_ChargesAColumnThatPassesBy) {
    // Gauls reach 6". The column starts 11.6" from them and ends 10.3" away, but passes at 3.8".
    Skirmish game = on_hold({{riding_east}, {{"gauls", 8, 22, 25}}});
    EXPECT_EQ(asked(game.until(Phase::manoeuvre).order("advance S1 24")), "North");
    EXPECT_LE(game.gap("S1", "N1"), 6);
    const std::string halted_at = game.where("S1");
    EXPECT_EQ(game.order("charge N1 S1").order("stand").melees(), "N1 on the front of S1");
    EXPECT_EQ(game.where("S1"), halted_at);
}

TEST(Hold, SU7_MayDelayUntilTheFlankIsShown) {
    // The column's flank shows once its front is past the middle of theirs, at x = 22.
    Skirmish game = on_hold({{riding_east}, {{"gauls", 8, 22, 25}}});
    game.until(Phase::manoeuvre).order("advance S1 24");
    while (game.battle().stance(game.id("S1")).at.x <= 22_in) game.order("delay");
    EXPECT_EQ(game.order("charge N1 S1").order("stand").melees(), "N1 on the flank of S1");
    EXPECT_THAT(game.where("S1"), testing::StartsWith("22."));
}

TEST(Hold, SU7_AMoveGoesOnAfterAShot) {
    // 12" of range, 11" to the side, is 4.8" short of x = 20.82.
    Skirmish game = on_hold({{riding_east}, {by_the_road}});
    EXPECT_EQ(game.until(Phase::manoeuvre).order("advance S1 24").where("S1"),
              "16.0, 20.0 facing 90");
    EXPECT_EQ(game.order("delay 3").where("S1"), "19.0, 20.0 facing 90");
    EXPECT_EQ(game.rolls("N1", "5111").order("shoot N1 S1").lost("S1"), 1);
    EXPECT_EQ(game.where("S1"), "34.0, 20.0 facing 90");
    EXPECT_EQ(game.refused_by("advance S1"), "SU-10");
}

TEST(Hold, SU7_OneThatLetsAMovePassDoesNotSpeakForOthersFurtherOn) {
    Skirmish game =
        on_hold({{riding_east}, {by_the_road, {"psiloi-bow", 4, 36, 32.18}}}, {"N1", "N2"});
    game.until(Phase::manoeuvre).order("advance S1 24");
    EXPECT_EQ(game.order("done").where("S1"), "30.0, 20.0 facing 90");
    EXPECT_EQ(game.order("done").where("S1"), "34.0, 20.0 facing 90");
    EXPECT_EQ(asked(game), "nobody");
}

TEST(Hold, SU7_TheRestOfALineAdvanceOnceOneHasBeenAnswered) {
    Skirmish game = on_hold({{gauls, {"gauls", 8, 60, 19}}, {{"gauls", 8, 30, 30}}});
    game.until(Phase::manoeuvre).order("advance S1,S2");
    EXPECT_EQ(game.where("S2"), "60.0, 19.0 facing 0");
    EXPECT_EQ(game.order("charge N1 S1").where("S1"), "30.0, 24.0 facing 0");
    EXPECT_EQ(game.where("S2"), "60.0, 25.0 facing 0");
}

TEST(Hold, SU7_SeveralMayFallOnOneMover) {
    Skirmish game =
        on_hold({{{"gauls", 16}}, {{"gauls", 8, 28.4, 30}, {"gauls", 8, 31.6, 30}}}, {"N1", "N2"});
    game.until(Phase::manoeuvre).order("advance S1").order("charge N1 S1");
    EXPECT_EQ(game.refused_by("delay"), "SU-47");
    EXPECT_EQ(game.order("charge N2 S1").melees(), "N1 on the front of S1, N2 on the front of S1");
    EXPECT_EQ(asked(game), "nobody");
}

TEST(Hold, SU7_AnswersALineThatSpreadsIntoRange) {
    // The Gauls' flank goes from x = 31.57 to 33.15, and the archers' is at 44.32.
    Skirmish game = on_hold({{gauls}, {{"psiloi-bow", 4, 45.5, 19}}});
    EXPECT_EQ(asked(game.until(Phase::manoeuvre).order("form S1 line 8")), "North");
    EXPECT_EQ(asked(game.order("shoot N1 S1")), "nobody");
}

TEST(Hold, SU47_ArchersShootAtAChargerAndThenFlee) {
    Skirmish game = on_hold(face_off(gauls, 8, archers));
    EXPECT_EQ(game.order("charge S1 N1").rolls("N1", "5611").order("shoot N1 S1").lost("S1"), 2);
    EXPECT_EQ(game.where("N1"), "30.0, 37.0 facing 180");
    EXPECT_EQ(game.where("S1"), "30.0, 28.0 facing 0");
}

TEST(Hold, SU47_AChargeThatIsMetIsAChargeForBoth) {
    Skirmish game = on_hold(face_off(gauls, 8, gauls));
    EXPECT_EQ(game.order("charge S1 N1").order("charge N1 S1").where("S1"), "30.0, 22.0 facing 0");
    game.rolls("N1", "6111").rolls("S1", "6611").end_turn();
    EXPECT_EQ(std::pair(game.lost("S1"), game.lost("N1")), std::pair(2, 4));
}

TEST(Hold, SU47_AChargeAtAnotherIsCutShortAndEarnsNoBonus) {
    const Lineup lineup{{gauls}, {{"gauls", 8, 35, 24}, {"gauls", 8, 30, 29}}};
    Skirmish game = on_hold(lineup);
    EXPECT_EQ(game.order("charge S1 N2").order("charge N1 S1").melees(), "N1 on the front of S1");
    EXPECT_EQ(game.rolls("S1", "6611").end_turn().lost("N1"), 2);
    EXPECT_EQ(on_hold(lineup).order("charge S1 N2").order("done").melees(),
              "S1 on the front of N2");
}

TEST(Hold, SU47_AnswersARoutAndTheTurnThenGoesOn) {
    // The Gauls rout 9" south in the march phase, past archers 11" to their side.
    Skirmish game = on_hold({{gauls}, {{"psiloi-bow", 4, 43.75, 8}, {"gauls", 8, 30, 22}}});
    game.order("charge S1 N2").rolls("N2", "6666").rolls("S1", "1111").rolls("S1", "1");
    while (!game.battle().is_interrupted()) game.order("done");
    EXPECT_EQ(std::pair(game.clock().phase, game.status("S1")),
              std::pair(Phase::march, std::string("routing")));
    EXPECT_EQ(game.rolls("N1", "5111").order("shoot N1 S1").lost("S1"), 5);
    EXPECT_LT(game.battle().stance(game.id("S1")).at.y, 13.1_in);
    EXPECT_EQ(std::pair(game.clock().turn, game.clock().phase), std::pair(2, Phase::charge));
}

TEST(Hold, SU47_AnswersCavalryThatBackAwayFromElephants) {
    Skirmish game = on_hold({{horse}, {{"psiloi-bow", 4, 43.75, 8}, {"elephants", 1, 30, 32}}});
    game.until(Phase::manoeuvre, Side::second).order("advance N2").until(Phase::manoeuvre);
    EXPECT_EQ(asked(game.order("done")), "North");
    EXPECT_EQ(game.order("shoot N1 S1").where("S1"), "30.0, 14.0 facing 0");
}

TEST(Hold, SU47_AnswersAStampede) {
    // Its rear edge, at y = 16.85, becomes its front, and goes 13.5" south.
    Skirmish game =
        on_hold({{{"elephants", 1}}, {{"psiloi-bow", 4, 43, 6}, {"psiloi-bow", 4, 30, 28}}});
    game.until(Phase::shooting, Side::second).rolls("N2", "6611").order("shoot N2 S1");
    EXPECT_EQ(asked(game.rolls("S1", "1").rolls("S1", "4").order("done")), "North");
    EXPECT_EQ(game.status("S1"), "berserk");
    EXPECT_EQ(game.order("done").where("S1"), "30.0, 3.4 facing 180");
}

TEST(Hold, AHaltedMoveIsShownAndSurvivesBeingSaved) {
    Skirmish game = on_hold({{riding_east}, {by_the_road}});
    const Battle before = game.until(Phase::manoeuvre).battle();
    const Battle& halted = game.order("advance S1 24").battle();
    EXPECT_THAT(prompt_for(halted).question, HasSubstr("with 18\" still to go"));
    EXPECT_THAT(picture_of(halted).marks.at(0).points, ElementsAre(Vec{16, 20}, Vec{34, 20}));

    State loaded = with_changes(before.state(), changes_between(before.state(), halted.state()));
    EXPECT_EQ(hash_of(loaded), hash_of(halted.state()));
    EXPECT_EQ(misfit(halted.setup(), loaded), std::nullopt);
    loaded.agenda.steps.clear();
    EXPECT_NE(misfit(halted.setup(), loaded), std::nullopt);
}

/// Any legal order, but with a liking for hold.
Order watchful_whim(const Battle& battle, RandomStream& random) {
    const std::vector<Order> orders = choices_for(battle);
    const auto any = [&] {
        return orders[random.below(static_cast<std::uint32_t>(orders.size()))];
    };
    Order order = any();
    return is_one_of<Hold>(order) ? order : any();
}

TEST(Hold, RandomPlayGoesOnAlikeFromASaveMadeAtAnyHalt) {
    const auto army = [](double y) {
        return std::vector<Stand>{{"elephants", 1, 4, y},          {"psiloi-bow", 8, 10, y},
                                  {"light-cavalry-bow", 8, 21, y}, {"gauls", 8, 27, y},
                                  {"peltasts-1", 8, 16, y + 4},    {"scythed-chariots", 1, 32, y}};
    };
    const Battle start = battle_of(Lineup{.south = army(4), .north = army(19), .turns = 6}.toml());
    std::set<Step::Kind> halted;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Battle battle = start;
        SeededDice dice({seed});
        RandomStream random({seed, 1});
        Log log;
        while (!battle.progress().over) {
            const Order order = watchful_whim(battle, random);
            if (!battle.is_interrupted()) {
                obey(battle, battle.deciding(), order, dice, log);
            } else {
                if (battle.agenda().halted) halted.insert(battle.agenda().steps.back().kind);
                Battle loaded =
                    start.in_state(with_changes(start.state(), to_tree(battle.state())));
                SeededDice same = dice;
                obey(loaded, loaded.deciding(), order, same, log);
                obey(battle, battle.deciding(), order, dice, log);
                ASSERT_EQ(hash_of(loaded.state()), hash_of(battle.state())) << "seed " << seed;
            }
            ASSERT_EQ(fault_in(battle), std::nullopt) << "seed " << seed;
        }
    }
    using Kind = Step::Kind;
    EXPECT_THAT(halted, testing::IsSupersetOf({Kind::manoeuvre, Kind::charge, Kind::raid,
                                               Kind::run_back, Kind::flight}));
}

}  // namespace
}  // namespace astragal::successors
