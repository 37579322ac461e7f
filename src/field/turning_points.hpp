#pragma once

#include "geometry/terrain.hpp"

namespace astragal {

/// Inches left between a unit and what it goes round.
inline constexpr double leeway = 0.5;

/// Where the centre of `base` might change course on its way past `area`: off each corner, with
/// room to turn, and at both mouths of each tight gap between it and the `barred` ground or the
/// table's edge beyond.
std::vector<Vec> turning_points(const Terrain& terrain, Grounds barred, const Area& area,
                                const Base& base);

/// The same for the way round an enemy, `room` from its corners and from the middles of its sides.
std::vector<Vec> turning_points(const Base& enemy, double room);

}  // namespace astragal
