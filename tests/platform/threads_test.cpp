#include "platform/threads.hpp"

#include <gtest/gtest.h>

namespace astragal {
namespace {

TEST(Threads, EachNeeds128MegabytesOfALimitedAddressSpace) {
    constexpr std::uint64_t megabyte = 1 << 20;
    EXPECT_EQ(threads_that_fit(64, std::nullopt), 64);
    EXPECT_EQ(threads_that_fit(64, 256 * megabyte), 2);
    EXPECT_EQ(threads_that_fit(64, 50 * megabyte), 1);
    EXPECT_EQ(threads_that_fit(3, 4096 * megabyte), 3);
}

}  // namespace
}  // namespace astragal
