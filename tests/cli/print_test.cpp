#include "cli/print.hpp"

#include <gtest/gtest.h>

namespace astragal {
namespace {

TEST(Percent, ACertaintyStaysOneAfterRoundingButANearOneDoesNot) {
    EXPECT_EQ(percent(1 - 2e-12), "100.0%");
    EXPECT_EQ(percent(1 - 1e-8), ">99.9%");
}

}  // namespace
}  // namespace astragal
