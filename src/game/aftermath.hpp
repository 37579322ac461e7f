#pragma once

#include "game/game.hpp"
#include "game/quartermaster.hpp"

namespace astragal {

struct Aftermath {
    const Game* game;
    Side side;
};

struct Remnants {};

}  // namespace astragal
