#pragma once

#include "rules/successors/battle.hpp"

namespace astragal::successors {

/// The armies of a battle, for an umpire at a real table.
std::unique_ptr<Game> umpired_game(const Battle& battle);

}  // namespace astragal::successors
