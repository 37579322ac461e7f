#include "rules/hail_caesar/forecast.hpp"

#include <gmock/gmock.h>

#include "rules/hail_caesar/skirmish.hpp"

namespace astragal::hail_caesar {
namespace {

using testing::Contains;

/// The arguments of each fight that is forecast.
std::vector<std::vector<std::string>> fights_after(const Skirmish& game, const char* command) {
    const Battle& battle = game.battle();
    const Order order = CommandText<Order>::parse(command, battle.setup().names, battle.deciding());
    std::vector<std::vector<std::string>> fights;
    for (const Forecast& each : rolls_after(battle, battle.deciding(), order)) {
        if (each.call.procedure == "fight") fights.push_back(each.call.arguments);
    }
    return fights;
}

/// Those of each round that was fought, as they would be for a fight to the finish.
std::vector<std::vector<std::string>> fights_in(const Skirmish& game) {
    std::vector<std::vector<std::string>> fights;
    for (const Event& event : game.events()) {
        if (!event.call || event.call->procedure != "fight") continue;
        std::erase(fights.emplace_back(event.call->arguments), "rounds=1");
    }
    return fights;
}

const Lineup three_on_one{{{foot}, {foot, 36.5}, {foot, 30, 18}}, {{"heavy-infantry", 30, 24}}};

TEST(Forecasts, AGroupsChargeIsOneFightWithItsOwnSupports) {
    Skirmish game = Skirmish::begun(three_on_one);
    const auto fights = fights_after(game, "charge S1,S2,S3 N1");
    ASSERT_EQ(fights.size(), 1U);
    EXPECT_THAT(fights.front(), Contains("attacker.supports=medium-infantry,medium-infantry"));
    EXPECT_EQ(fights, fights_in(game.charge("charge S1,S2,S3 N1").end_turn()));
}

TEST(Forecasts, AnAnswerCountsTheChargersStillToCome) {
    Skirmish game = Skirmish::begun(three_on_one);
    game.order("charge S1,S2,S3 N1");
    EXPECT_THAT(fights_after(game, "closing-shots").at(0), Contains("closing-shots"));
    const auto fights = fights_after(game, "close-ranks");
    EXPECT_EQ(fights, fights_in(game.order("close-ranks").end_turn()));
}

TEST(Forecasts, HC12_ASupportBetweenTwoFightsCountsInOne) {
    Skirmish game =
        Skirmish::begun({{{foot}, {foot, 42}}, {{foot, 30, 24}, {foot, 36.5, 24}, {foot, 43, 24}}});
    game.charge("charge S1 N1");
    const auto fights = fights_after(game, "rush S2 N3");
    EXPECT_THAT(fights.at(0), Contains("defender.supports="));
    EXPECT_EQ(fights.at(0), fights_in(game.charge("rush S2 N3").end_turn()).at(1));
}

TEST(Forecasts, HC30_AFlankChargeJoinsTheFightInProgress) {
    Skirmish game = Skirmish::begun({{{foot}, {foot, 37, 25, "facing = 270"}}, {{foot, 30, 24}}});
    const auto fights = fights_after(game.charge("charge S1 N1"), "charge S2 N1");
    EXPECT_THAT(fights.at(0), Contains("second.facing=flank"));
    EXPECT_EQ(fights, fights_in(game.charge("charge S2 N1").end_turn()));
}

}  // namespace
}  // namespace astragal::hail_caesar
