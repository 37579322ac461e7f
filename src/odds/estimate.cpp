#include "odds/estimate.hpp"

#include <cmath>

#include "dice/seeded_dice.hpp"

namespace astragal {
namespace {

/// Gives `take` the values of each run, and returns the count of runs.
std::int64_t run_many(const Situation& situation, const SamplePlan& plan,
                      const std::function<void(const Values&)>& take,
                      const std::function<void(std::int64_t)>& progress = {}) {
    constexpr std::int64_t rolls_between_reports = 4096;
    const auto start = plan.now ? plan.now() : std::chrono::steady_clock::time_point{};
    SeededDice dice({plan.seed});
    Log unheard;
    for (std::int64_t rolls = 1;; ++rolls) {
        take(situation.run(dice, unheard));
        if (rolls % rolls_between_reports == 0 && progress) progress(rolls);
        if (rolls >= plan.size.rolls || (plan.now && plan.now() - start >= plan.size.time))
            return rolls;
    }
}

}  // namespace

std::vector<std::map<int, std::int64_t>> sample(const Situation& situation, std::int64_t rolls,
                                                std::uint64_t seed,
                                                const std::function<void(std::int64_t)>& progress) {
    std::vector<std::map<int, std::int64_t>> counts(situation.outcomes.size());
    const auto count = [&](const Values& values) {
        for (std::size_t i = 0; i < counts.size(); ++i) ++counts[i][values[i]];
    };
    run_many(situation, {{rolls}, {}, seed}, count, progress);
    return counts;
}

Sampled<Odds> estimate_odds(const Situation& situation, const SamplePlan& plan) {
    Odds odds(situation.outcomes.size());
    const std::int64_t rolls = run_many(situation, plan, [&](const Values& values) {
        for (std::size_t i = 0; i < odds.size(); ++i) ++odds[i][values[i]];
    });
    for (Chances& chances : odds) {
        for (auto& [value, share] : chances) share /= static_cast<double>(rolls);
    }
    return {std::move(odds), rolls};
}

Sampled<JointChances> estimate_joint_odds(const Situation& situation, std::size_t first,
                                          std::size_t second, const SamplePlan& plan,
                                          const std::function<void(std::int64_t)>& progress) {
    JointChances joint;
    const auto count = [&](const Values& values) { ++joint[{values[first], values[second]}]; };
    const std::int64_t rolls = run_many(situation, plan, count, progress);
    for (auto& [values, share] : joint) share /= static_cast<double>(rolls);
    return {std::move(joint), rolls};
}

Interval interval_of(double share, std::int64_t rolls) {
    return interval_95(std::llround(share * static_cast<double>(rolls)), rolls);
}

}  // namespace astragal
