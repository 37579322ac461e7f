#include "game/losses.hpp"

#include <gtest/gtest.h>

namespace astragal {
namespace {

TEST(ArmyLosses, CountAUnitInFlightWholeAndNoWork) {
    const auto unit = [](int strength, int full_strength, Emblem emblem = Emblem::foot) {
        return RosterEntry{.side = Side::second,
                           .emblem = emblem,
                           .strength = strength,
                           .full_strength = full_strength,
                           .is_present = true};
    };
    Picture picture{.entries = {unit(7, 10), unit(-2, 6), unit(0, 1, Emblem::wall), unit(15, 20)}};
    picture.entries.back().remarks = {{"routing", Counter::fleeing}};
    const ArmyLosses losses = army_losses(picture);
    EXPECT_EQ(losses.lost[Side::second], 3 + 6 + 20);
    EXPECT_EQ(losses.full_strength[Side::second], 10 + 6 + 20);
    EXPECT_EQ(losses.share(Side::first), 0);
}

}  // namespace
}  // namespace astragal
