#pragma once

#include "cli/console.hpp"
#include "game/game.hpp"

namespace astragal {

/// The table in characters, north at the top, with inches along its edges.
void print_map(const Screen& screen, const Scenario& scenario, const Picture& picture);

}  // namespace astragal
