#pragma once

#include "rules/hail_caesar/screen/battle.hpp"

// HC-11: fights that follow from where units stand, with or without a charge.

namespace astragal::hail_caesar {

/// Whether the middle of either's front touches the other.
bool are_at_blows(const Base& one, const Base& other);

/// An enemy that a unit would be fighting if it stood on `base`.
std::optional<UnitId> enemy_met(const Battle& battle, UnitId id, const Base& base);

/// Starts a fight wherever the middle of a unit's front touches an enemy (HC-52).
void engage_touching(Battle& battle, Dice& dice, Log& log);

/// Ends those of a unit's fights that it has moved out of.
void disengage_parted(Battle& battle, UnitId id);

}  // namespace astragal::hail_caesar
