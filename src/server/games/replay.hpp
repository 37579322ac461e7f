#pragma once

#include "server/games/booking.hpp"
#include "server/wire/steps.hpp"

namespace astragal {

/// The Step of a session's latest line, unless the writer's audience may not know of it.
std::optional<json::object> step_of_line(StepWriter& writer, const Session& session,
                                         const Session::Events& events);

/// Those of the `notices` that follow a session's latest line.
std::span<const Notice> notices_after(const Session& session, std::span<const Notice> notices);

/// A Replay of web/src/protocol/table.ts: the game so far as an audience saw it, and its report.
json::object replay_json(const Source& save, std::span<const Notice> notices, Audience audience);

}  // namespace astragal
