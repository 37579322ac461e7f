#include "dice/seeded_dice.hpp"
#include "formats/scenario_file.hpp"
#include "platform/read_file.hpp"
#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

std::string first_order_of(const Lineup& lineup) {
    const ScriptedBattle battle(lineup);
    RandomStream random({1, 0, 1});
    return battle.game().spell(battle.game().drill(red, random));
}

/// The other side gives no order, answers no charge, and risks all that it may.
std::optional<Side> winner_with_one_drill(const Lineup& lineup, Side drilled,
                                          std::uint32_t number) {
    const std::unique_ptr<Game> game = ScriptedBattle(lineup).game().clone();
    SeededDice dice({1, number, 0});
    RandomStream random({1, number, 1});
    Log log;
    while (const std::optional<Side> side = game->side_to_act()) {
        const bool is_idle = side != drilled && !game->prompt(*side).gamble;
        game->apply(*side, is_idle ? game->parse("done") : game->drill(*side, random), dice, log);
    }
    return game->progress().winner;
}

TEST(MagicDrill, AFarStrongerArmyBeatsOneThatStandsStillWhereverItStands) {
    const std::vector<Troop> strong{
        {.area = "left", .melee = 35},
        {.area = "reserve", .melee = 35, .more = "position = 'advantage'"}};
    for (std::uint32_t number = 0; const char* area : {"left", "centre", "right", "reserve"}) {
        const std::vector<Troop> weak{{.area = area, .men = 400},
                                      {.area = "reserve", .men = 500, .more = skirmishers}};
        EXPECT_EQ(winner_with_one_drill({strong, weak, "", false}, red, ++number), red) << area;
        EXPECT_EQ(winner_with_one_drill({weak, strong, "", false}, blue, ++number), blue) << area;
    }
}

TEST(MagicDrill, TheBorderWarIsEvenBetweenTwoDrills) {
    const Opening opening = open_scenario(find_source("border-war"));
    PerSide<int> wins{};
    for (std::uint32_t number = 0; number < 2000; ++number) {
        const std::unique_ptr<Game> game = opening.game->clone();
        SeededDice dice({1, number, 0});
        RandomStream random({1, number, 1});
        Log log;
        while (const std::optional<Side> side = game->side_to_act())
            game->apply(*side, game->drill(*side, random), dice, log);
        if (const std::optional<Side> winner = game->progress().winner) ++wins[*winner];
    }
    for (const Side side : both_sides) EXPECT_NEAR(wins[side], 1000, 100);
}

TEST(MagicDrill, PikesShieldArchersFromCavalry) {
    EXPECT_EQ(first_order_of({{{.more = pikes}, {.missile = 20, .defence = 7, .more = skirmishers}},
                              {{.melee = 25, .more = horse}}}),
              "defend R1 R2");
}

TEST(MagicDrill, ItKeepsAGoodPositionRatherThanChaseWhatItCannotCatch) {
    const Troop runners{.defence = 10, .more = skirmishers};
    EXPECT_EQ(first_order_of({{{.more = "position = 'advantage'"}}, {runners}}), "stand R1");
    EXPECT_EQ(first_order_of({{{}}, {runners}}), "charge R1 B1");
}

TEST(MagicDrill, ItDoesNotChargeToItsRuin) {
    EXPECT_EQ(first_order_of({{{.more = horse}}, {{.melee = 35, .more = pikes}}}), "stand R1");
}

}  // namespace
}  // namespace astragal::age_of_magic
