#pragma once

#include <map>

#include "dice/random_stream.hpp"
#include "game/procedure.hpp"

namespace astragal {

/// The chance of each value of one outcome.
using Chances = std::map<int, double>;

double mean_of(const Chances& chances);

/// One Chances for each of a situation's outcomes, in its order.
using Odds = std::vector<Chances>;

/// Runs the rule over every way that its dice can fall. Refuses, within seconds, a situation with
/// too many ways.
Odds exact_odds(const Situation& situation);

/// The same with a limit of your own, in the units of OddsContext::spend.
Odds exact_odds(const Situation& situation, std::int64_t most_work);

/// How often each value of each outcome came up in `rolls` runs of the rule.
std::vector<std::map<int, std::int64_t>> sample(const Situation& situation, std::int64_t rolls,
                                                std::uint64_t seed,
                                                const std::function<void(std::int64_t)>& progress);

}  // namespace astragal
