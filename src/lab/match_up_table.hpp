#pragma once

#include "lab/batch_runner.hpp"
#include "odds/match_ups.hpp"

namespace astragal {

/// How to work out a table of match-ups.
struct MatchUpPlan {
    /// A pair that needs more work than this is large. Large pairs may take much memory, so they
    /// are solved one at a time, while the others share the threads.
    std::int64_t quick_work = 0;
    /// If given, a large pair is estimated. Otherwise one that is too large refuses the table.
    std::optional<SamplePlan> sample{};
    RunInParallel parallel{};
    /// Told how many rows' worth is done. If it gives false, the table is refused.
    BatchRunner::Watcher watch = [](std::int64_t /*rows*/) { return true; };
};

/// A row for each attacker, with a cell for each defender. Units that fight alike are solved once.
std::vector<std::vector<MatchUp>> match_up(const Rules& rules, std::span<const Contender> attackers,
                                           std::span<const Contender> defenders,
                                           const MatchUpPlan& plan);

}  // namespace astragal
