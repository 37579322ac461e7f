#pragma once

#include "session/session.hpp"

namespace astragal {

struct LoadedSave {
    Session session;
    /// The bytes of the file that hold whole lines.
    std::size_t kept = 0;
    /// The number of a torn last line, which is left out.
    std::optional<int> torn_line;
};

/// Told of the game at its start, with no events, and after each line.
using Watcher = std::function<void(const Session&, const Session::Events&)>;

/// Work that takes in every unit is done once for so many commands, so that reading a save grows
/// with its commands, and not with commands times units. It is 1 unless the armies are very large.
int stride_of(const Game& game);

/// Plays a save through. Refuses a damaged one, naming the line.
LoadedSave load_save(const Source& save, const Watcher& watch = {});

/// What a person who opens a save may be told: all of it, unless people are still playing. He is
/// then taken for its one human player, or else for a spectator.
Audience reader_of(const Session& session);

/// Has a loaded game go on in `writer`, which must hold the whole lines of `save` and no more.
void keep_saving(LoadedSave& loaded, const Source& save, std::unique_ptr<SaveWriter> writer);

}  // namespace astragal
