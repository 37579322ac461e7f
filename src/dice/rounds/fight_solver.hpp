#pragma once

#include "dice/rounds/reading.hpp"
#include "dice/solver.hpp"

namespace astragal::rounds {

/// Makes the rules afresh for each question, so that questions can be asked on several threads.
using MakePackedRules = std::function<std::unique_ptr<PackedRules>()>;

/// The exact odds of `fight`, with a reading for each outcome.
std::shared_ptr<const Solver> fight_solver(MakePackedRules make_rules, int most_rounds,
                                           std::vector<Reading> readings);

}  // namespace astragal::rounds
