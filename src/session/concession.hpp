#pragma once

#include "game/common_commands.hpp"
#include "session/session.hpp"

namespace astragal {

/// Whether the loser gave the game up. The state records only who won.
inline bool is_conceded(const Session& session) {
    return session.game().progress().winner && session.last_command() == Concede::verb;
}

}  // namespace astragal
