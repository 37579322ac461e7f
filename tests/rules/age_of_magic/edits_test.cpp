#include <fmt/format.h>

#include "dice/seeded_dice.hpp"
#include "formats/scenario_file.hpp"
#include "platform/read_file.hpp"
#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

TEST(MagicEdits, AM1_AnEditedLeaderRollsOnHisNewSkillsAtOnce) {
    ScriptedBattle game(Lineup{{{.missile = 20}}});
    EXPECT_EQ(game.reveal({"shoot R1 B1"}).order("edit R1 tactics=6 iq=2").finish().shot("R1"), 8);
}

TEST(MagicEdits, AnOrderThatAnEditHasMadeImpossibleLapses) {
    ScriptedBattle game({});
    EXPECT_EQ(game.turn({"charge R1 B1", "edit B1 area=left"}).melees(), "");
    EXPECT_THAT(game.told(), HasSubstr("lapses"));
}

TEST(MagicEdits, AUnitPutElsewhereLeavesItsMeleeAndItsGround) {
    ScriptedBattle game(Lineup{{{}}, {{.more = "position = 'advantage'"}}});
    EXPECT_EQ(game.turn({"charge R1 B1"}).order("edit B1 iq=1").unit("B1").ground,
              Position::advantage);
    EXPECT_EQ(game.order("edit B1 area=left").melees(), "");
    EXPECT_EQ(game.unit("B1").ground, Position::normal);
    EXPECT_EQ(game.order("edit B1 area=right position=advantage").unit("B1").ground,
              Position::advantage);
}

/// R1 has killed 120 of B1, who has yet to strike back.
ScriptedBattle half_fought() {
    ScriptedBattle game(Lineup{{{.melee = 31}}});
    game.reveal({"charge R1 B1"}).until(Phase::melee).risks("R1", "3");
    return game;
}

TEST(MagicEdits, MenSetInTheMiddleOfAPhaseAreWhatTheUnitIsLeftWith) {
    for (const int men : {0, 500, 950, 1200})
        EXPECT_EQ(half_fought().order(fmt::format("edit B1 men={}", men)).finish().unit("B1").men,
                  men);
    EXPECT_EQ(half_fought().order("edit B1 iq=1").finish().unit("B1").men, 880);
}

TEST(MagicEdits, MenGivenByMistakeCanBeTakenAwayWithoutLoss) {
    ScriptedBattle game({});
    EXPECT_THAT(game.order("edit B1 men=12000").told(), HasSubstr("rises from 1000 to 12000"));
    EXPECT_EQ(game.order("edit B1 men=1200").unit("B1").size, 12000);
    EXPECT_EQ(game.order("edit B1 full-strength=1200").unit("B1").size, 1200);
    EXPECT_FALSE(game.turn().game().progress().over);
}

TEST(MagicEdits, FullStrengthHoldsNoMoreOfTheFallingThanItHasRoomFor) {
    ScriptedBattle game = half_fought();
    EXPECT_EQ(game.order("edit B1 full-strength=900").unit("B1").conduct.falling, 20);
    EXPECT_EQ(game.finish().unit("B1").men, 880);
}

TEST(MagicEdits, MenWhoAreGivenBackCostNoMorale) {
    EXPECT_EQ(half_fought().order("edit B1 men=950").finish().unit("B1").morale, Morale::normal);
    ScriptedBattle game(Lineup{{{}, {.missile = 36}}});
    game.reveal({"charge R1 B1", "shoot R2 B1"}).until(Phase::melee).order("edit B1 men=950");
    EXPECT_EQ(game.finish().unit("B1").morale, Morale::normal);
}

TEST(MagicEdits, AM19_AUnitMadeToRoutStrikesNoBlowAndKeepsItsLossesIfItReturns) {
    ScriptedBattle game = half_fought();
    EXPECT_EQ(game.order("edit B1 morale=routing").now().turn, 2);
    EXPECT_EQ(game.blow("B1"), std::nullopt);
    EXPECT_EQ(game.order("edit B1 morale=poor").turn().unit("B1").men, 880);
}

TEST(MagicEdits, AM19_MenWhoHaveStruckDoNotStrikeAgainWhenTheirEnemyRouts) {
    ScriptedBattle game(Lineup{{{}, {}}, {{.melee = 32}}});
    game.reveal({"charge R1 B1", "charge R2 B1"}).until(Phase::melee);
    game.risks("R1", "3").risks("B1", "3").order("edit R1 morale=routing");
    EXPECT_EQ(game.finish().unit("R2").men, 940) << "12% of the 500 who have not struck";
}

TEST(MagicEdits, AM26_MenWhoAreGivenBackDoNotCostAMelee) {
    const auto has_won_with = [](const char* edit) {
        ScriptedBattle game(Lineup{{{.melee = 31}}, {{.melee = 29}}});
        game.reveal({"charge R1 B1"}).until(Phase::melee).risks("R1", "3");
        return game.order(edit).finish().unit("B1").has_won;
    };
    EXPECT_FALSE(has_won_with("edit B1 men=940")) << "it kills 6% of 1000, and has lost 60";
    EXPECT_TRUE(has_won_with("edit B1 men=941"));
}

TEST(MagicEdits, AM18_AChaseNeedsNoRollOnceAnEditHasMadeOneTheFaster) {
    ScriptedBattle game({});
    game.reveal({"charge R1 B1"}).order("evade B1").order("edit B1 mounted=true");
    EXPECT_EQ(game.where("B1"), "Blue reserve");
}

TEST(MagicEdits, ARollThatAnEditHasMadePointlessIsDropped) {
    ScriptedBattle game(Lineup{{{.missile = 20}}});
    EXPECT_EQ(game.reveal({"shoot R1 B1"}).order("edit R1 missile=0").now().turn, 2);
    EXPECT_EQ(game.reveal({"rally R1"}).order("edit R1 morale=good").now().turn, 3);
}

/// Sets some of the parameters of one of the tasks for up to two units. Empty if there is none.
std::string random_ruling(const Game& game, std::uint32_t units, RandomStream& random) {
    const auto below = [&](std::size_t limit) {
        return random.below(static_cast<std::uint32_t>(limit));
    };
    std::vector<UnitId> picked(below(3));
    for (UnitId& id : picked) id = static_cast<UnitId>(below(units));
    const std::vector<Task> tasks = game.tasks(picked);
    if (tasks.empty()) return "";
    const Task& task = tasks[below(tasks.size())];
    std::string command = task.verb;
    for (const UnitId id : picked) command += ' ' + game.scenario().names.handle(id);
    for (const Parameter& each : task.parameters) {
        if (below(4) != 0) continue;
        if (each.kind == ValueKind::name) {
            command += fmt::format(" {}=\"deep mud\"", each.name);
            continue;
        }
        const std::array numbers{each.least, each.most,
                                 std::clamp(static_cast<int>(below(40)), each.least, each.most)};
        const std::string value =
            each.kind == ValueKind::number ? std::to_string(numbers.at(below(3)))
            : each.kind == ValueKind::flag ? (below(2) == 0 ? "yes" : "no")
                                           : each.choices[below(each.choices.size())];
        command += fmt::format(" {}={}", each.name, value);
    }
    return command;
}

/// False if it is refused, which must change nothing.
bool tries(Game& game, Side side, const std::string& command, Dice& dice) {
    std::vector<Event> events;
    Log log(events);
    const std::uint64_t before = game.hash();
    try {
        game.apply(side, game.parse(command), dice, log);
        return true;
    } catch (const InputError&) {
        EXPECT_EQ(game.hash(), before) << command;
        return false;
    }
}

constexpr std::uint32_t units_in_border_war = 14;

TEST(MagicEdits, RandomEditsAtAnyMomentNeitherBreakNorStallAGame) {
    const Opening opening = open_scenario(find_source("border-war"));
    int edits = 0;
    for (std::uint32_t number = 0; number < 80; ++number) {
        const std::unique_ptr<Game> game = opening.game->clone();
        SeededDice dice({7, number, 0});
        RandomStream random({7, number, 1});
        for (int step = 0; !game->progress().over; ++step) {
            ASSERT_LT(step, 5000) << "game " << number;
            ASSERT_TRUE(game->side_to_act()) << "game " << number;
            const Side side = *game->side_to_act();
            const std::vector<Command> choices = game->choices(side);
            ASSERT_FALSE(choices.empty() || game->prompt(side).question.empty());
            std::string command;
            if (random.below(4) == 0) {
                command = random_ruling(*game, units_in_border_war, random);
                edits += tries(*game, side, command, dice) ? 1 : 0;
            } else {
                command = game->spell(
                    random.below(2) == 0
                        ? game->drill(side, random)
                        : choices[random.below(static_cast<std::uint32_t>(choices.size()))]);
                ASSERT_NO_THROW(std::ignore = game->forecast(side, game->parse(command)))
                    << command;
                ASSERT_TRUE(tries(*game, side, command, dice)) << command;
            }
            ASSERT_EQ(game->fault(), std::nullopt) << "game " << number << ", after " << command;
        }
        EXPECT_EQ(game->whole_picture().entries.size(), units_in_border_war);
    }
    EXPECT_GT(edits, 500);
}

TEST(MagicEdits, RandomRulingsOnARealTableBreakNoInvariant) {
    const Opening opening = open_scenario(find_source("border-war"), std::nullopt, Venue::table);
    int rulings = 0;
    for (std::uint32_t number = 0; number < 20; ++number) {
        const std::unique_ptr<Game> game = opening.game->clone();
        SeededDice dice({7, number, 0});
        RandomStream random({7, number, 1});
        for (int step = 0; step < 200; ++step) {
            const std::string command = random_ruling(*game, units_in_border_war, random);
            rulings += tries(*game, red, command, dice) ? 1 : 0;
            ASSERT_EQ(game->fault(), std::nullopt) << "game " << number << ", after " << command;
        }
    }
    EXPECT_GT(rulings, 500);
}

}  // namespace
}  // namespace astragal::age_of_magic
