#include <gtest/gtest.h>

#include "rules/successors/screen/orders.hpp"
#include "rules/successors/skirmish.hpp"

namespace astragal::successors {
namespace {

TEST(Evade, SU4_LightCavalryMayFleeAChargeMove) {
    for (const char* troop : {"light-cavalry-bow", "light-cavalry-lance"}) {
        Skirmish game = Skirmish::begun(face_off({"hoplites", 16}, 8, {troop, 6}));
        EXPECT_EQ(asked(game.order("charge S1 N1")), "North");
        EXPECT_EQ(game.refused_by("hold N1"), "SU-4");
        EXPECT_EQ(game.refused_by("evade N2"), "SU-4");
        EXPECT_EQ(game.order("evade N1").where("N1"), "30.0, 46.0 facing 180");
        EXPECT_EQ(game.where("S1"), "30.0, 28.0 facing 0");
        EXPECT_EQ(game.melees(), "");
        EXPECT_EQ(game.until(Phase::manoeuvre, Side::second).refused_by("advance N1"), "SU-42");
    }
}

TEST(Evade, SU4_TheyMayStandAndOthersMust) {
    for (const char* answer : {"stand", "done"}) {
        Skirmish game = Skirmish::begun(face_off(gauls, 8, mounted_javelins));
        EXPECT_EQ(game.order("charge S1 N1").order(answer).melees(), "S1 on the front of N1");
        EXPECT_EQ(std::pair(game.clock().phase, game.battle().deciding()),
                  std::pair(Phase::charge, Side::first));
    }
    Skirmish heavy = Skirmish::begun(face_off(gauls, 8, horse));
    EXPECT_EQ(heavy.order("charge S1 N1").refused_by("evade"), "SU-4");

    Skirmish pinned = Skirmish::begun(
        {{gauls, {"gauls", 8, 38, 27, "facing = 270"}}, {{"light-cavalry-bow", 4, 30, 25}}});
    EXPECT_EQ(asked(pinned.order("charge S1 N1").order("stand").order("charge S2 N1")), "nobody");
}

TEST(Evade, SU4_ForecastsSayWhetherThereWillBeAFight) {
    const auto rolls = [](double y, const Order& answer) {
        Skirmish game = Skirmish::begun(face_off({"gauls", 8, 30, y}, 4, mounted_javelins));
        EXPECT_EQ(
            rolls_after(game.battle(), Side::first, Charge{game.id("S1"), game.id("N1")}).size(),
            3U);
        return rolls_after(game.order("charge S1 N1").battle(), Side::second, answer).size();
    };
    EXPECT_EQ(rolls(20, StandFast{}), 3U);
    EXPECT_EQ(rolls(20, Evade{}), 0U);
    EXPECT_EQ(rolls(62, Evade{}), 3U);  // The table's edge stops them within 3".
}

TEST(Evade, SU4_TheOddsOfAChargeSayThatTheTargetMustStand) {
    const auto title = [](const Stand& target) {
        const Skirmish game = Skirmish::begun(face_off(gauls, 8, target));
        return rolls_after(game.battle(), Side::first, Charge{game.id("S1"), game.id("N1")})
            .at(0)
            .title;
    };
    EXPECT_TRUE(title(mounted_javelins).ends_with(", if the enemy stands"));
    EXPECT_FALSE(title(horse).ends_with(", if the enemy stands"));
}

}  // namespace
}  // namespace astragal::successors
