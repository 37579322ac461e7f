#pragma once

#include "game/game.hpp"

namespace astragal {

/// What every battle on a measured table fixes.
struct FieldScenario : Scenario {
    PerSide<std::vector<UnitId>> armies;
    PerSide<Bearing> homeward;
};

}  // namespace astragal
