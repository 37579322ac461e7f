#pragma once

#include "rules/age_of_magic/battle.hpp"

// Shooting and melee on the roster.

namespace astragal::age_of_magic {

/// From the two rosters alone, as though the unit stood still with all its men before the target.
Attack plain_attack(const Battle& battle, Arm arm, UnitId id, UnitId target);

/// AM-7
bool shoots_on_the_move(const Unit& unit);

/// A shot or blow that is due, as the turn has gone.
Attack attack_of(const Battle& battle, const DueRoll& roll);

/// AM-13: the casualties wait for the end of the phase.
void carry_out(Battle& battle, const Attack& attack, int risk, UnitId id, UnitId target, Dice& dice,
               Log& log);

/// Each lists its rolls, from the first side's left to its right.
void begin_shooting(Battle& battle);
void begin_melee(Battle& battle, Log& log);

/// AM-13
void take_losses(Battle& battle, Log& log);
/// The same after a melee, which also has winners.
void end_melee(Battle& battle, Log& log);

}  // namespace astragal::age_of_magic
