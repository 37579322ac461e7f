#pragma once

#include "game/picture.hpp"
#include "rules/classical_hack/model/gains.hpp"

namespace astragal::classical_hack {

/// Not for works.
Emblem emblem_of(const Muster& muster);

/// A real table has no `stances`.
Picture picture_of(const Forces& forces, Foothold foothold, std::span<const Stance> stances);

}  // namespace astragal::classical_hack
