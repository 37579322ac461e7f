#pragma once

#include "rules/hail_caesar/battle.hpp"

namespace astragal::hail_caesar {

/// The armies of a battle, for an umpire at a real table.
std::unique_ptr<Game> umpired_game(const Battle& battle);

}  // namespace astragal::hail_caesar
