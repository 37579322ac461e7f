#pragma once

#include "players/foresight.hpp"
#include "players/patience.hpp"

namespace astragal {

/// A player that looks ahead, under any rules. From time to time it chooses a tactic for each
/// unit, which the drill then carries out. A question with a few answers it weighs by itself.
class Search {
public:
    /// Each level from 1 does ten times the work of the last.
    explicit Search(int level);

    /// Whether `decide` would look ahead now, and so take a while.
    [[nodiscard]] bool must_think(const View& view) const { return must_weigh(view.portfolio()); }
    Command decide(const View& view, RandomStream& random, const Onlooker& onlooker = {});

    /// A line for each tactic in hand: "Hold your ground: P3, P4".
    [[nodiscard]] std::vector<std::string> plan_in_words(const View& view) const;

private:
    [[nodiscard]] bool must_weigh(const Portfolio& portfolio) const;

    std::int64_t work_ = 0;
    Tactics tactics_;
    std::optional<int> occasion_;
    Patience patience_;
};

}  // namespace astragal
