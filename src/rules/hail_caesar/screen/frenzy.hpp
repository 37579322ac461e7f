#pragma once

#include "rules/hail_caesar/screen/battle.hpp"

// HC-71: the frenzied charge.

namespace astragal::hail_caesar {

/// The nearest enemy that a unit of the acting side is bound to charge, if there is any.
std::optional<UnitId> quarry_of(const Battle& battle, UnitId id);

/// The moves that a unit has for a charge on its own initiative.
int moves_to_rush(const Battle& battle, UnitId id);

/// Declares the charge of one unit that is still bound to make it. False if none is.
bool unleash_frenzied(Battle& battle, Log& log);

}  // namespace astragal::hail_caesar
