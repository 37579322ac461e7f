#pragma once

#include "engine/wire/values.hpp"
#include "game/game.hpp"

namespace astragal {

/// The fields of a Table (web/src/protocol/table.ts) that come from its scenario.
json::object scenery_json(const Game& game);

}  // namespace astragal
