#pragma once

#include "game/audience.hpp"
#include "lab/batch_runner.hpp"
#include "players/player.hpp"

namespace astragal {

/// Plays a game on to its end between computer players. False if it could not be finished, which
/// is a bug unless it became unwanted. `after_each` sees every position.
bool play_out(Game& game, Players players, StreamKey key, Log& log,
              const std::function<void(const Game&)>& after_each = {},
              const std::atomic<bool>& is_unwanted = false);

/// A copy of a game to play on from. The secrets that `audience` may not know are guessed.
std::unique_ptr<Game> as_known_to(Audience audience, const Game& game, StreamKey key);

struct Simulation {
    Players players{};
    std::uint32_t games = 0;
    std::uint64_t seed = 0;
    bool tally = false;
    Audience audience = Audience::all_knowing();
};

/// Only sums, so it is the same whichever thread played which game.
struct Summary {
    PerSide<std::int64_t> wins{};
    std::int64_t draws = 0;
    std::int64_t unfinished = 0;
    std::int64_t turns = 0;
    Tally rules{};

    [[nodiscard]] std::int64_t games() const {
        return wins[Side::first] + wins[Side::second] + draws + unfinished;
    }
    Summary& operator+=(const Summary& other);
};

/// If the runner is stopped, it sums up the games that were finished by then.
Summary simulate(const Game& start, const Simulation& plan, BatchRunner& runner);

}  // namespace astragal
