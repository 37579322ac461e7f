#pragma once

#include "rules/age_of_magic/battle.hpp"

namespace astragal::age_of_magic {

/// The areas as ground on a table, so that they can be drawn. No rule measures it.
Terrain terrain_for(const Setup& setup);

/// Where each unit is drawn: in its `area`, and opposite an enemy that it is fighting.
PerUnit<std::optional<Base>> places_of(const Battle& battle, Area (*area_of)(const Unit&));

Vec middle_of(Area area);

}  // namespace astragal::age_of_magic
