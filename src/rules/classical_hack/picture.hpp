#pragma once

#include "rules/classical_hack/battle.hpp"

namespace astragal::classical_hack {

/// Not for works.
Emblem emblem_of(const Muster& muster);

/// With no `stances`, for a real table.
Picture picture_of(const Forces& forces, Foothold foothold, std::span<const Stance> stances);
Picture picture_of(const Battle& battle);

}  // namespace astragal::classical_hack
