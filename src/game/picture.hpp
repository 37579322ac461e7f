#pragma once

#include "game/table.hpp"
#include "geometry/base.hpp"

namespace astragal {

struct Piece {
    std::string handle;  ///< What a player types: "P3".
    Side side;
    Base base;
    std::string reach;  ///< How far it moves, charges and shoots, in words.
};

/// What one side may see of a game, ready to draw. It is built up from nothing, so that a secret
/// stays out unless a rule set puts it in.
struct Picture {
    std::vector<Piece> pieces;
    PerSide<Table> rosters;
    PerSide<std::string> standing;  ///< Progress toward defeat.
};

}  // namespace astragal
