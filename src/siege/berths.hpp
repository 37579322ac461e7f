#pragma once

#include "field/line_up.hpp"

namespace astragal {

/// A stance flush against one side of a target, facing it.
struct Berth {
    Stance stance;
    Facing side;
};
using Berths = boost::container::small_vector<Berth, 16>;

/// Places for `mover` against those `sides` of `target`, the nearest first. A wall's front is its
/// outer face. They are candidates only: the caller checks room and reach.
Berths berths_against(const Base& mover, const Base& target, EnumSet<Facing> sides);

}  // namespace astragal
