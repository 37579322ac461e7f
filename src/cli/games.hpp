#pragma once

#include "cli/invocation.hpp"
#include "cli/print.hpp"
#include "lab/batch_runner.hpp"
#include "session/loading.hpp"

// What the commands for whole games share.

namespace astragal {

/// Loads a save, and warns of a torn last line.
LoadedSave open_save(const Source& save, const Invocation& call, Console& console);

std::optional<Players> players_for(const Invocation& call);

/// As many as --threads asks for, or one for each core.
RunInParallel threads_for(const Invocation& call);

/// Shows a runner's progress on `meter`, and stops it at Ctrl-C.
BatchRunner::Watcher watching(ProgressMeter& meter, const Console& console);

/// A computer player's next command. A long search shows its progress.
Command decision_of(Player& player, const Session& session, std::size_t seat,
                    const Screen& progress);

inline constexpr Players two_drills{{PlayerKind::drill, PlayerKind::drill}};

}  // namespace astragal
