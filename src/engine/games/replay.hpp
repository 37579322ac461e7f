#pragma once

#include "engine/games/room_record.hpp"
#include "engine/wire/steps.hpp"

namespace astragal {

/// The command of a session's latest line, unless that is its header.
std::optional<Given> last_given(const Session& session);

/// Those of the `notices` that follow a session's latest line.
std::span<const Notice> notices_after(const Session& session, std::span<const Notice> notices);

/// The game so far as an audience saw it, and its report.
/// `at_each_line` may throw, to give the work up.
protocol::Replay replay_of(const Source& save, std::span<const Notice> notices, Audience audience,
                           const std::function<void()>& at_each_line);

}  // namespace astragal
