#pragma once

#include "session/session.hpp"

// Phases with nothing to decide pass by themselves, and undo steps back over them.

namespace astragal {

/// A side's only legal command, if it has just one. Nothing if it has just given an order that it
/// may want to take back first.
std::optional<Command> forced_command(const Session& session, Side side);

/// How many lines to undo to take back a side's last real decision; 0 if it cannot.
std::size_t lines_to_undo(const Session& session, Side side);

}  // namespace astragal
