#pragma once

#include "geometry/base.hpp"

namespace astragal {

/// Nothing for a point within the base.
inline Inches distance_to(const Base& base, Vec point) {
    return length(base.nearest_point(point) - point);
}

}  // namespace astragal
