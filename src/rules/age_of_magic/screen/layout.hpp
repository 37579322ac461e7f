#pragma once

#include "rules/age_of_magic/model/battle.hpp"

namespace astragal::age_of_magic {

/// The areas as ground on a table, so that they can be drawn. No rule measures it.
Terrain terrain_for(const Setup& setup);

/// Where each unit is drawn: in its area, and opposite an enemy that it is fighting.
PerUnit<std::optional<Base>> places_of(const Battle& battle);

Vec middle_of(Area area);

/// The point, well inside an area, that is nearest to one outside it.
Vec nearest_in(Area area, Vec point);

/// Where the arrow of a move from `start` ends, clear of the units that are there.
Vec way_into(Area area, Area from, Side side, Vec start);

}  // namespace astragal::age_of_magic
