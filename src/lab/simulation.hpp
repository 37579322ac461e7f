#pragma once

#include <functional>

#include "players/player.hpp"

namespace astragal {

/// Plays a game on to its end between computer players. False if it could not be finished, which
/// is a bug. `after_each` sees every position.
bool play_out(Game& game, Players players, StreamKey key, Log& log,
              const std::function<void(const Game&)>& after_each = {});

struct Simulation {
    Players players{};
    std::uint32_t games = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    bool tally = false;
};

/// Only sums, so it is the same whichever thread played which game.
struct Summary {
    PerSide<std::int64_t> wins{};
    std::int64_t draws = 0;
    std::int64_t unfinished = 0;
    std::int64_t turns = 0;
    Tally rules{};

    Summary& operator+=(const Summary& other);
};

/// `progress` is told the games finished so far, on the calling thread.
Summary simulate(const Game& start, const Simulation& plan,
                 const std::function<void(std::int64_t)>& progress);

}  // namespace astragal
