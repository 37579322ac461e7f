#pragma once

#include "lab/simulation.hpp"

namespace astragal {

/// How one unit ended a game.
struct UnitEnd {
    double share_lost = 0;
    bool has_fallen = false;  ///< It was destroyed, or fled and never rallied.
    std::optional<Vec> fell_at{};
};

/// How one game of a study went.
struct GameResult {
    std::uint64_t seed = 0;
    bool is_finished = false;
    std::optional<Side> winner{};
    int turns = 0;
    PerSide<double> losses{};  ///< As shares of each army's strength.

    // These are filled in only for a game that `is_watched`.
    PerUnit<UnitEnd> units{};
    std::optional<Tally> rules{};

    /// For the first side: 1 for a win, a half for a draw and 0 for a loss.
    [[nodiscard]] double score() const {
        if (!winner) return 0.5;
        return winner == Side::first ? 1 : 0;
    }
};

/// From a scenario's start, this is the game that `play` gives for the same players and seed.
GameResult play_game(Game& game, Players players, std::uint64_t seed, bool is_watched,
                     const std::atomic<bool>& is_unwanted);

}  // namespace astragal
