#include <gmock/gmock.h>

#include "dice/seeded_dice.hpp"
#include "rules/hail_caesar/ai/player.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/skirmish.hpp"

namespace astragal::hail_caesar {
namespace {

using testing::Not;
using testing::StartsWith;

std::string drilled(const Skirmish& game) {
    RandomStream random({1});
    return CommandText<Order>::spell(drill_order(game.battle(), random),
                                     game.battle().setup().names);
}

/// With no reserves, and a club's rule `iron` that makes a unit all but proof against harm.
Skirmish drill_ground(std::vector<Troop> south, std::vector<Troop> north,
                      std::string terrain = "") {
    return Skirmish::begun({.south = std::move(south),
                            .north = std::move(north),
                            .terrain = std::move(terrain),
                            .reserves = false,
                            .house_rules =
                                "special-rules.iron.effects = [{ on = 'save', add = 6 }, "
                                "{ on = 'dice', add = 8, when = ['fighting'] }]"});
}

constexpr auto iron = "rules = ['iron']";

TEST(Drill, AClubsRuleChangesWhomItChargesAndShoots) {
    // On initiative, by order, and with bows.
    for (const auto& [type, y, verb] : {std::tuple("heavy-cavalry", 26.0, "rush"),
                                        {"heavy-cavalry", 35.0, "charge"},
                                        {"archers", 30.0, "shoot"}}) {
        const auto choice = [type = type, y = y](const char* first, const char* second) {
            Skirmish game =
                drill_ground({{type}}, {{foot, 26.5, y, first}, {foot, 33.5, y, second}});
            if (std::string_view(type) == "archers") game.order("done");
            return drilled(game);
        };
        EXPECT_EQ(choice(iron, ""), fmt::format("{} S1 N2", verb));
        EXPECT_EQ(choice("", iron), fmt::format("{} S1 N1", verb));
    }
}

std::string answer_of(const char* type, const char* more, const char* faces = "4 4") {
    Skirmish game = drill_ground({{foot}}, {{type, 30, 24, more}});
    return drilled(game.rolls("Caesar", faces).order("charge S1 N1"));
}

TEST(Drill, EvadesUnlessItWouldWinOrBeCaught) {
    EXPECT_EQ(answer_of("skirmishers", ""), "evade");
    EXPECT_EQ(answer_of("skirmishers", iron), "closing-shots");
    EXPECT_EQ(answer_of("horse-archers", "rules = ['parthian-shot']"), "parthian-shot");
    Skirmish cornered =
        drill_ground({{foot, 30, 66}}, {{"light-infantry", 30, 70, "formation = 'open'"}});
    EXPECT_EQ(drilled(cornered.order("charge S1 N1")), "closing-shots");
}

TEST(Drill, FeignsFlightOnlyFromAFightThatItWouldLose) {
    const auto next_order = [](const char* rules) {
        Skirmish game = drill_ground({{"heavy-infantry"}}, {{"light-cavalry", 30, 24, rules}});
        return drilled(game.charge("charge S1 N1").end_turn());
    };
    EXPECT_THAT(next_order("rules = ['feigned-flight']"), StartsWith("shift N1 30 33"));
    EXPECT_THAT(next_order("rules = ['feigned-flight', 'iron']"), Not(StartsWith("shift")));
}

TEST(Drill, KeepsLeviesOutOfAnEvenFightAndBehindItsBetterTroops) {
    constexpr auto levy = "rules = ['levy']";
    EXPECT_EQ(drilled(drill_ground({{foot}}, {{foot, 30, 25}})), "rush S1 N1");
    EXPECT_THAT(drilled(drill_ground({{foot, 30, 20, levy}}, {{foot, 30, 25}})),
                Not(StartsWith("rush")));
    // The levy is already just beyond two of the enemy's moves.
    EXPECT_THAT(drilled(drill_ground({{foot, 30, 20, levy}, {foot, 37}}, {{foot, 30, 33}})),
                StartsWith("advance S2 "));
}

TEST(Drill, ObeysFrenzyHoweverHopeless) {
    constexpr auto frenzied = "rules = ['frenzied-charge']";
    EXPECT_EQ(drilled(drill_ground({{foot, 30, 20, frenzied}}, {{foot, 30, 31, iron}})),
              "rush S1 N1");
    EXPECT_EQ(drilled(drill_ground({{foot, 30, 20, frenzied}}, {{foot, 30, 37, iron}})),
              "charge S1 N1");
}

TEST(Drill, LeavesAnEngineThatHasATargetStanding) {
    EXPECT_EQ(drilled(drill_ground({{"heavy-artillery"}}, {{foot, 30, 60}})), "done");
    EXPECT_THAT(drilled(drill_ground({{"light-artillery"}}, {{foot, 30, 60}})),
                StartsWith("advance S1"));
}

TEST(Drill, FormsLineFromAColumnOrASquareAndAfterCrossingWoods) {
    for (const char* formation : {"column", "square", "open"}) {
        const Troop unit{"heavy-infantry", 30, 20, fmt::format("formation = '{}'", formation)};
        EXPECT_EQ(drilled(drill_ground({unit}, {{"light-infantry", 30, 25}})), "form S1 line");
    }
    EXPECT_EQ(
        drilled(drill_ground({{"hoplites"}}, {{foot, 30, 50}}, area("woods", 0, 22, 150, 30))),
        "form S1 open");
}

/// Four units a side, each of another type and with another rule, and woods on one flank.
Lineup mixed_armies(std::size_t number) {
    const RuleData& rules = *standard_rules();
    const std::vector<std::string>& specials = rules.specials.keys();
    Lineup lineup{.terrain = area("woods", 10, 30, 32, 38), .reserves = false, .turns = 12};
    for (std::size_t at = 0; at < 8; ++at) {
        const auto& [type, profile] = rules.troops[(number + at * 5) % rules.troops.size()];
        std::string more = fmt::format("rules = ['{}']", specials[(number + at) % specials.size()]);
        if (at % 4 == 0 && profile.tests_as != Arm::skirmishers && profile.is_infantry())
            more += number % 2 == 0 ? ", formation = 'square'" : ", formation = 'column'";
        (at < 4 ? lineup.south : lineup.north)
            .push_back({type, 30 + 7.0 * static_cast<double>(at % 4), at < 4 ? 20.0 : 48.0, more});
    }
    return lineup;
}

TEST(Drill, PlaysEveryTypeAndRuleAgainstItselfAndAgainstWhims) {
    int decided = 0;
    constexpr std::uint32_t games = 120;
    for (std::uint32_t game = 0; game < games; ++game) {
        SCOPED_TRACE(mixed_armies(game).toml());
        Battle battle = battle_of(mixed_armies(game).toml());
        SeededDice dice({game});
        RandomStream random({game, 0, 1});
        Log unheard;
        while (!battle.progress().over) {
            Order order = drill_order(battle, random);
            if (game % 3 == 0 && random.below(3) == 0) {
                const std::vector<Order> choices = choices_for(battle);
                order = choices[random.below(static_cast<std::uint32_t>(choices.size()))];
            }
            ASSERT_NO_THROW(obey(battle, battle.deciding(), order, dice, unheard));
            ASSERT_EQ(fault_in(battle), std::nullopt);
        }
        if (battle.progress().winner) ++decided;
    }
    EXPECT_GT(decided, games / 2);
}

}  // namespace
}  // namespace astragal::hail_caesar
