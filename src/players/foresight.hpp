#pragma once

#include <functional>

#include "game/view.hpp"

namespace astragal {

/// What a side means to do: perhaps one command now, and then its drill with these tactics.
struct Plan {
    Tactics tactics{};
    std::optional<Command> opening{};
};

/// Told the share of a search that is done. It gives false to cut the search short.
using Onlooker = std::function<bool(double)>;

/// Plays plans out in imagined futures, and counts the work. A future is a guess at the secrets and
/// a fall of the dice, so plans that are played in the same one differ little by luck.
class Foresight {
public:
    /// Work is counted in commands and turns, so that it is the same on every machine.
    Foresight(const View& view, const Portfolio& portfolio, std::int64_t work, RandomStream& random,
              Onlooker onlooker);

    [[nodiscard]] std::int64_t work_left() const { return work_ - work_done_; }

    void next_future();
    /// How well the plan does in the present future: from 0 for a rout to 1 for a triumph.
    double play(const Plan& plan);

private:
    View view_;
    int last_turn_;
    int last_turn_of_tactics_;
    Tactics afterward_;
    StreamKey future_;
    std::int64_t work_;
    std::int64_t work_done_ = 0;
    Onlooker onlooker_;
};

}  // namespace astragal
