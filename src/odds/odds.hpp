#pragma once

#include <map>

#include "dice/random_stream.hpp"
#include "dice/solver.hpp"
#include "game/procedure.hpp"

namespace astragal {

double mean_of(const Chances& chances);

/// One Chances for each of a situation's outcomes, in its order.
using Odds = std::vector<Chances>;

// Each of these takes account of every way that the rule's dice can fall. It throws TooManyWays
// once it has done `most_work`, or is short of memory.

Odds exact_odds(const Situation& situation, std::int64_t most_work = OddsContext::full_work);

/// One outcome, by its place among the situation's.
Chances exact_odds_of(const Situation& situation, std::size_t outcome,
                      std::int64_t most_work = OddsContext::full_work);

/// Two outcomes together.
JointChances joint_odds(const Situation& situation, std::size_t first, std::size_t second,
                        std::int64_t most_work = OddsContext::full_work);

}  // namespace astragal
