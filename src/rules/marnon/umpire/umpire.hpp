#pragma once

#include "game/game.hpp"
#include "rules/marnon/scenario.hpp"

namespace astragal::marnon {

/// The forces and the castle of a siege, for an umpire at a real table.
std::unique_ptr<Game> umpired_game(Outset outset);

}  // namespace astragal::marnon
