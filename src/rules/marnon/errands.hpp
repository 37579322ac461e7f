#pragma once

#include "rules/marnon/scene.hpp"

namespace astragal::marnon {

/// MA-37: a turn's march toward whatever a unit's order needs, and what it does on arriving.
void run_errand(Scene& scene, UnitId id);

}  // namespace astragal::marnon
