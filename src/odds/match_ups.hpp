#pragma once

#include "game/rule_set.hpp"
#include "odds/odds.hpp"

namespace astragal {

/// The chances of one fight to the finish.
struct MatchUp {
    double attacker_wins = 0;
    double defender_wins = 0;
    double neither = 0;  ///< Both break, or neither does.
};

/// A row for each attacker, with a cell for each defender. Units that fight alike are solved once.
/// `progress` is told the rows done so far.
std::vector<std::vector<MatchUp>> match_up(const Rules& rules, std::span<const Contender> attackers,
                                           std::span<const Contender> defenders,
                                           const std::function<void(std::int64_t)>& progress);

}  // namespace astragal
