#pragma once

#include <chrono>

#include "odds/interval.hpp"
#include "odds/odds.hpp"

// Odds from rolled dice, for a question that is too large to be exact.

namespace astragal {

using TimeSource = std::function<std::chrono::steady_clock::time_point()>;

/// How many times to run a rule, and for how long at most. One run may be a stalemate of a
/// thousand rounds that rolls no die, so no count can stand in for the time.
struct SampleSize {
    std::int64_t rolls = 0;
    std::chrono::milliseconds time{};
};

struct SamplePlan {
    SampleSize size;
    TimeSource now{};  ///< With none, all the rolls are made however long they take.
    /// The same seed gives the same figures, so that an address can be shared.
    std::uint64_t seed = 1;
};

/// Shares of the rolls. A value that never came up is left out, and yet may be possible.
template <class Shares>
struct Sampled {
    Shares shares;
    std::int64_t rolls = 0;  ///< At least one.
};

/// How often each value of each outcome came up in `rolls` runs of the rule.
std::vector<std::map<int, std::int64_t>> sample(const Situation& situation, std::int64_t rolls,
                                                std::uint64_t seed,
                                                const std::function<void(std::int64_t)>& progress);

Sampled<Odds> estimate_odds(const Situation& situation, const SamplePlan& plan);

/// `progress` is told the rolls so far, now and then.
Sampled<JointChances> estimate_joint_odds(const Situation& situation, std::size_t first,
                                          std::size_t second, const SamplePlan& plan,
                                          const std::function<void(std::int64_t)>& progress = {});

/// The 95% interval of a share of so many rolls.
Interval interval_of(double share, std::int64_t rolls);

}  // namespace astragal
