#pragma once

#include "server/games/booking.hpp"
#include "server/wire/steps.hpp"

namespace astragal {

Given last_given(const Session& session);

/// The log entries of a session's latest line, and those of the `notices` that follow it.
json::array log_of_line(const Session& session, const Session::Events& events,
                        std::span<const Notice> notices);

/// A Replay of web/src/protocol/table.ts: the game so far as a link saw it, and its report.
json::object replay_json(const Source& save, std::span<const Notice> notices, Role role);

}  // namespace astragal
