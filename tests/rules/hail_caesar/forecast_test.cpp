#include <gmock/gmock.h>

#include "rules/hail_caesar/resolved.hpp"
#include "rules/hail_caesar/screen/orders.hpp"

namespace astragal::hail_caesar {
namespace {

using testing::Contains;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<Forecast> rolls_for(const Skirmish& game, const char* command) {
    const Battle& battle = game.battle();
    const Order order = CommandText<Order>::parse(command, battle.setup().names, battle.deciding());
    return rolls_after(battle, battle.deciding(), order);
}

/// The arguments of each fight that is forecast.
std::vector<std::vector<std::string>> fights_after(const Skirmish& game, const char* command) {
    std::vector<std::vector<std::string>> fights;
    for (const Forecast& each : rolls_for(game, command)) {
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
    EXPECT_THAT(fights_after(game, "closing-shots").at(0), Contains("closing-shots=true"));
    const auto fights = fights_after(game, "close-ranks");
    EXPECT_EQ(fights, fights_in(game.order("close-ranks").end_turn()));
}

TEST(Forecasts, HC12_ASupportBetweenTwoFightsCountsInOne) {
    Skirmish game =
        Skirmish::begun({{{foot}, {foot, 42}}, {{foot, 30, 24}, {foot, 36.5, 24}, {foot, 43, 24}}});
    game.charge("charge S1 N1");
    const auto fights = fights_after(game, "rush S2 N3");
    EXPECT_THAT(fights.at(0), Not(Contains(StartsWith("defender.supports"))));
    EXPECT_EQ(fights.at(0), fights_in(game.charge("rush S2 N3").end_turn()).at(1));
}

TEST(Forecasts, HC30_AFlankChargeJoinsTheFightInProgress) {
    Skirmish game = Skirmish::begun({{{foot}, {foot, 37, 25, "facing = 270"}}, {{foot, 30, 24}}});
    const auto fights = fights_after(game.charge("charge S1 N1"), "charge S2 N1");
    EXPECT_THAT(fights.at(0), Contains("second=medium-infantry"));
    EXPECT_EQ(fights, fights_in(game.charge("charge S2 N1").end_turn()));
}

TEST(Forecasts, HC36_ClosingShotsAreCountedWithTwoChargers) {
    Skirmish game = Skirmish::begun({{{foot}, {foot, 37, 25, "facing = 270"}}, {{foot, 30, 24}}});
    game.order("charge S1,S2 N1");
    const auto fights = fights_after(game, "closing-shots");
    ASSERT_EQ(fights.size(), 1U);
    // Three shots at -1, both charges, and then the defender at -1 for its flank.
    EXPECT_EQ(resolve(fmt::format("fight rounds=1 {}", fmt::join(fights.front(), " "))).dice(),
              "3@5 6@3 6@3 6@5");
    game.order("closing-shots").end_turn();
    EXPECT_EQ(game.dice_of("N1"), "3 for 5+, 6 for 5+");
    EXPECT_EQ(game.dice_of("S1") + ", " + game.dice_of("S2"), "6 for 3+, 6 for 3+");
}

TEST(Forecasts, HC36_ClosingShotsAtAChargerThatMeetsTwoAreGivenApart) {
    Skirmish game = Skirmish::begun(
        {{{foot}}, {{foot, 28.45, 24, "size = 'small'"}, {foot, 31.65, 24, "size = 'small'"}}});
    const auto rolls = rolls_for(game.order("rush S1 N1"), "closing-shots");
    EXPECT_EQ(resolve(fmt::format("shoot {}", fmt::join(rolls.front().call.arguments, " "))).dice(),
              "2@5");
    EXPECT_THAT(rolls.back().title, StartsWith("If the shots do nothing"));
}

TEST(Forecasts, HC32_AChargeSaysTheMovesThatItNeedsAndThatItsFightAssumesThem) {
    // Foot move 6".
    for (const auto& [gap, needs] :
         {std::pair(6.0, "needs=1"), {6.5, "needs=2"}, {13.0, "needs=3"}}) {
        const auto rolls =
            rolls_for(Skirmish::begun(face_off({foot}, gap, {foot})), "charge S1 N1");
        EXPECT_THAT(rolls.at(0).call.arguments, Contains(needs));
        EXPECT_EQ(rolls.at(0).outcome, "enough-moves");
        EXPECT_THAT(rolls.at(1).title,
                    StartsWith("If the charge arrives and the enemy stands: S1"));
        EXPECT_THAT(rolls.at(1).title, EndsWith("Supports: none"));
    }
}

TEST(Forecasts, HC12_AFightNamesItsSupports) {
    const Skirmish game =
        Skirmish::begun({{{foot}, {foot, 30, 18.4}}, {{foot, 30, 26}, {foot, 30, 27.6}}});
    const auto rolls = rolls_for(game, "charge S1,S2 N1");
    EXPECT_EQ(rolls.at(0).title, "The order: S1 needs 1 move to arrive");
    EXPECT_EQ(rolls.at(1).title, "The order: S2 needs 2 moves to arrive");
    EXPECT_THAT(rolls.at(2).title, EndsWith("Supports: S2 for S1; N2 for N1"));
}

TEST(Forecasts, HC29_AFreeMoveCountsExceptInFollowingTheCommander) {
    const Skirmish game = Skirmish::begun(face_off({"legionaries"}, 5, {foot}));
    EXPECT_THAT(rolls_for(game, "charge S1 N1").at(0).call.arguments, Contains("free-move=true"));
    const Forecast led = rolls_for(game, "lead-charge S1 N1").at(0);
    EXPECT_THAT(led.call.arguments, Not(Contains("free-move=true")));
    EXPECT_EQ(led.outcome, "failed");
}

TEST(Halts, HC45_AnAdvanceThatStopsShortSaysWhatStopsIt) {
    Skirmish game = Skirmish::begun(face_off({foot}, 10, {foot}));
    EXPECT_THAT(Skirmish(game).order("advance S1 8").events().back().text, Not(HasSubstr("short")));
    EXPECT_THAT(game.order("advance S1").events().back().text,
                HasSubstr("stops short: it would come within 1\" of N1"));
}

}  // namespace
}  // namespace astragal::hail_caesar
