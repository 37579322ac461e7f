#pragma once

#include "cli/console.hpp"
#include "session/session.hpp"

namespace astragal {

/// Takes lines from a person until one changes the game, and gives its events. Nothing means that
/// they have left. `screen` is where they read, and `hint_player` gives their hints.
std::optional<Session::Events> take_human_command(Session& session, std::size_t seat,
                                                  Player& hint_player, const Session::Ask& ask,
                                                  Console& console, const Screen& screen);

/// Advice on the roll that a seat must choose for, if there is one.
void print_gamble(const Screen& screen, const Session& session, std::size_t seat);

}  // namespace astragal
