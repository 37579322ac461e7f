#pragma once

#include "rules/classical_hack/screen/charges.hpp"

// CH-29, CH-42: charges that are made.

namespace astragal::classical_hack {

/// Whether a unit would fit on or behind a beach or breach, if nobody else were there.
bool has_ground_for(const Battle& battle, UnitId id, UnitId landing);

/// Adds what can be known only when a charge arrives: who guards the place, and who charges back.
action::Charge on_arrival(const Battle& battle, action::Charge charge);

/// A unit goes up on to a wall, or ashore, if no enemy holds the place and there is room.
void take_place(Battle& battle, UnitId id, UnitId work, Dice& dice, Log& log);

/// The end of phase B: evaders run, and then each charge is rolled and made.
void move_charges(Battle& battle, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
