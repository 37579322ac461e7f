#pragma once

#include "game/game.hpp"
#include "rules/marnon/scenario.hpp"

namespace astragal::marnon {

/// A siege played on screen.
std::unique_ptr<Game> siege_game(Outset outset);

/// Of what one side knows.
std::uint64_t hash_known_to(const State& state, Side side);

}  // namespace astragal::marnon
