#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "conformance/subjects.hpp"
#include "fuzz/targets.hpp"

namespace astragal::test {
namespace {

class FuzzTarget : public testing::TestWithParam<std::string> {};

// A target that refused its seeds would leave the fuzzer at the door.
TEST_P(FuzzTarget, AcceptsMostOfItsSeeds) {
    const fuzz::Target& target = choose_named("target", GetParam(), fuzz::targets());
    const fuzz::Seeds seeds = target.seeds();
    std::vector<std::string> refusals;
    for (const std::string& seed : seeds) {
        try {
            target.take(seed);
        } catch (const InputError& refusal) {
            refusals.emplace_back(refusal.what());
        }
    }
    EXPECT_GE(seeds.size(), 5U);
    EXPECT_LE(refusals.size(), seeds.size() / 2) << fmt::format("{}", fmt::join(refusals, "\n"));
}

INSTANTIATE_TEST_SUITE_P(Seeds, FuzzTarget, each_named_in(fuzz::targets()), as_test_name);

}  // namespace
}  // namespace astragal::test
