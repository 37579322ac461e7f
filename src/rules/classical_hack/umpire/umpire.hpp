#pragma once

#include <memory>

#include "game/game.hpp"
#include "rules/classical_hack/battle.hpp"

namespace astragal::classical_hack {

/// The forces of a siege, for an umpire at a real table.
std::unique_ptr<Game> umpired_game(const Battle& battle);

}  // namespace astragal::classical_hack
