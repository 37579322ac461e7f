#include "cli/print.hpp"

#include <gtest/gtest.h>

namespace astragal {
namespace {

TEST(Percent, OnlyACertaintyReadsAsOne) {
    EXPECT_EQ(percent(0), "0.0%");
    EXPECT_EQ(percent(1e-300), "<0.1%");
    EXPECT_EQ(percent(0.9961), "99.6%");
    EXPECT_EQ(percent(1 - 1e-15), ">99.9%");
    EXPECT_EQ(percent(1), "100.0%");
    EXPECT_EQ(percent(0.005, 0), "<1%");
    EXPECT_EQ(percent(0.9961, 0), ">99%");
    EXPECT_EQ(interval_text({0.0001, 0.9999}), "<0.1% to >99.9%");
}

TEST(Percent, AnEstimateThatAllWentOneWayIsGivenByItsInterval) {
    EXPECT_EQ(percent(1, {0.963, 1}), ">96.3%");
    EXPECT_EQ(percent(0, {0, 0.00001}), "<0.1%");
    EXPECT_EQ(percent(0.5, {0.4, 0.6}), "50.0%");
    EXPECT_EQ(percent(1, {1, 1}), "100.0%");
}

}  // namespace
}  // namespace astragal
