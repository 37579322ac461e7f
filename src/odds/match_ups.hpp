#pragma once

#include "game/rule_set.hpp"
#include "odds/estimate.hpp"

namespace astragal {

/// The chances of one fight to the finish.
struct MatchUp {
    double attacker_wins = 0;
    double defender_wins = 0;
    double neither = 0;                     ///< Both break, or neither does.
    std::optional<std::int64_t> sampled{};  ///< The number of rolls, if it is an estimate.
};

/// Sets one unit against another, under rules that have match-ups. Any thread may call it.
class Matchmaker {
public:
    explicit Matchmaker(const Rules& rules);

    /// Throws TooManyWays past `most_work`.
    [[nodiscard]] MatchUp solve(const Contender& attacker, const Contender& defender,
                                std::int64_t most_work) const;
    [[nodiscard]] MatchUp estimate(const Contender& attacker, const Contender& defender,
                                   const SamplePlan& plan) const;

private:
    [[nodiscard]] Situation fight_of(const Contender& attacker, const Contender& defender) const;
    [[nodiscard]] MatchUp result_of(const Outcome& outcome, const Chances& chances) const;

    MatchUps how_;
    Procedure procedure_;
};

}  // namespace astragal
