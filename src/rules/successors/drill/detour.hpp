#pragma once

#include "rules/successors/manoeuvre.hpp"

namespace astragal::successors {

/// The first leg of the shortest way round impassable ground to `enemy`. Nothing if the first
/// `needed` inches of the straight way are open, or if there is no way for a unit so wide.
std::optional<Course> detour(const Battle& battle, UnitId id, UnitId enemy, Inches needed);

}  // namespace astragal::successors
