#pragma once

#include "rules/classical_hack/charges.hpp"

// CH-29, CH-42: charges that are made.

namespace astragal::classical_hack {

/// CH-29: the first troops aboard who are free to go in.
std::optional<UnitId> assault_unit(const Forces& forces, UnitId vessel, bool needs_ladders);

/// Whether a unit would fit on or behind a beach or breach, if nobody else were there.
bool has_ground_for(const Battle& battle, UnitId id, UnitId landing);
/// The enemy who holds a beach or breach against a unit.
std::optional<UnitId> defender_of(const Battle& battle, UnitId id, UnitId landing);

/// The melee that a charge would begin, if it arrived and nothing went wrong.
std::optional<Contact> contact_from(const Battle& battle, UnitId id, const Onset& onset);

/// A unit goes up on to a wall, or ashore, if no enemy holds the place and there is room.
void take_place(Battle& battle, UnitId id, UnitId work, Dice& dice, Log& log);

/// The end of phase B: evaders run, and then each charge is rolled and made.
void move_charges(Battle& battle, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
