#pragma once

#include "engine/games/club.hpp"
#include "engine/limits.hpp"
#include "engine/studies/laboratory.hpp"
#include "server/http/addresses.hpp"

namespace astragal {

/// The server's threads, by the kind of work, so that no kind can hold up another.
struct Staff {
    /// More than there are cores, since they often wait for the disk.
    Workers games{8, 0};
    /// A game has at most one thought for each side.
    Workers thinkers{static_cast<std::size_t>(usual_threads()), 2 * limits::games};
    Workers errands{2, limits::errands_waiting};
    Workers replays{2, limits::errands_waiting};
    Workers quick_odds{2, limits::quick_odds_waiting};
    /// One at a time, since each may take 500 MB.
    Workers slow_odds{1, limits::slow_odds_waiting};

    /// In the order in which they hand work on.
    void finish() {
        for (Workers* each : {&games, &thinkers, &errands, &replays, &quick_odds, &slow_odds})
            each->finish();
    }
};

/// Apart, so that a long study of the host's keeps no player waiting, and no player pushes one out.
struct Labs {
    Laboratory hosts;
    Laboratory players;
};

/// What routes work with.
struct Services {
    Staff& staff;
    Club& club;
    const Addresses& addresses;
    Labs& labs;
};

}  // namespace astragal
