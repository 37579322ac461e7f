#pragma once

#include "cli/invocation.hpp"
#include "session/loading.hpp"

// What the commands for whole games share.

namespace astragal {

/// Loads a save, and warns of a torn last line.
LoadedSave open_save(const Source& save, const Invocation& call, Console& console);

std::optional<Players> players_for(const Invocation& call);

inline constexpr Players two_drills{{PlayerKind::drill, PlayerKind::drill}};

}  // namespace astragal
