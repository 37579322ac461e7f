#pragma once

#include "rules/marnon/actions/shoot.hpp"

// Measuring what is shot or dropped.

namespace astragal::marnon {

/// MA-30, MA-31: the shot at a unit, whenever it is to be taken.
Checked<action::Shoot> aim_at(const Siege& siege, UnitId id, UnitId target);

/// Whether a unit's artillery bears on a spot of a work.
bool bears_on(const Siege& siege, UnitId id, UnitId work, int spot);

/// A turn's shooting, at men and at walls.
void shoot_all(Scene& scene);

/// A turn's dropping: by those who are ordered to, and by any who hold a wall and have no shot.
void drop_all(Scene& scene);

}  // namespace astragal::marnon
