#pragma once

#include <functional>

#include "game/view.hpp"

namespace astragal {

/// What a side means to do: perhaps one command now, and then its drill with these tactics.
struct Plan {
    Tactics tactics{};
    std::optional<Command> opening{};
};

/// How a plan did in one future.
struct Playout {
    double worth = 0;
    std::int64_t work = 0;
};

/// Whoever waits for a search.
struct Onlooker {
    /// Told the share that is done. If it gives false the search ends, and its answer is worthless.
    std::function<bool(double)> watch{};
    /// If there is a list, the search adds its playouts to it. The same search, given the list
    /// again, reads them back, and so goes on from where it was ended.
    std::vector<Playout>* playouts = nullptr;
};

/// Plays plans out in imagined futures, and counts the work. A future is a guess at the secrets and
/// a fall of the dice, so plans that are played in the same one differ little by luck.
class Foresight {
public:
    /// Work is counted in commands and turns, so that it is the same on every machine.
    Foresight(const View& view, const Portfolio& portfolio, std::int64_t work, RandomStream& random,
              Onlooker onlooker);

    [[nodiscard]] std::int64_t work_left() const { return work_ - work_done_; }

    void next_future() { ++future_.game; }
    /// How well the plan does in the present future: from 0 for a rout to 1 for a triumph.
    double play(const Plan& plan);

private:
    [[nodiscard]] Playout play_out(const Plan& plan) const;
    /// Asks the onlooker, but not before a first playout has been made, so that each run gains one.
    [[nodiscard]] bool is_wanted() const;

    View view_;
    int last_turn_;
    int last_turn_of_tactics_;
    Tactics afterward_;
    StreamKey future_;
    std::int64_t work_;
    std::int64_t work_done_ = 0;
    Onlooker onlooker_;
    std::span<const Playout> to_recall_;
    bool has_played_ = false;
    bool is_cut_short_ = false;
};

}  // namespace astragal
