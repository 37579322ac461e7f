#pragma once

#include "rules/marnon/scene.hpp"

// Lime, hot sand and the like, from the top of a wall (MA-27).

namespace astragal::marnon {

/// To be ordered to, wherever the target is as yet.
Objection why_not_drop(const Siege& siege, UnitId id, UnitId target);

/// MA-27, MA-40: it has not shot this turn, and has made ready since it last dropped anything.
bool is_ready_to_drop(const Siege& siege, UnitId id);

/// Marks a unit as having dropped something, and has it start to make ready again.
void spend_drop(Scene& scene, UnitId id);

/// A turn's dropping: by those who are ordered to, and by any who hold a wall and have no shot.
void drop_all(Scene& scene);

}  // namespace astragal::marnon
