#pragma once

#include <memory>

#include "engine/games/role.hpp"

namespace astragal {

class Room;

/// What a token opens: one game, in one role.
struct Link {
    std::shared_ptr<Room> room;
    Role role{};
};

}  // namespace astragal
