#pragma once

#include "game/game.hpp"
#include "game/unit_names.hpp"

namespace astragal {

/// What every battle on a measured table fixes.
struct FieldScenario : Scenario {
    UnitNames names;
    PerSide<std::vector<UnitId>> armies;
    PerSide<Bearing> homeward;
};

}  // namespace astragal
