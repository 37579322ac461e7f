#pragma once

#include "rules/successors/model/forces.hpp"

// What becomes of a unit that is hurt, however it came about.

namespace astragal::successors {

// Each of these tells the log, and gives the unit's new status.

/// `before` is the unit as the kills found it.
Status status_on_destruction(const Fighter& before, int kills, Log& log);
/// SU-12, SU-17, SU-29: it routs, abandons its engine or goes berserk.
Status status_on_breaking(const Fighter& unit, Log& log);
/// SU-31
Status status_when_spent(std::string_view chariots, Log& log);

// The rest are for a unit in a game.

/// The kills that would finish a unit, beyond those that are still to come off.
int strength_left(const Forces& forces, UnitId id);

/// Takes off `kills` figures or wounds.
void remove_casualties(const Scene& scene, UnitId id, int kills);
/// SU-2: takes off all the kills that were waiting to land at once.
void remove_the_dead(const Scene& scene);

void break_unit(const Scene& scene, UnitId id);

/// SU-31: whether that contact is the end of a unit of chariots.
bool spends_chariots(const Forces& forces, const Contact& contact, UnitId id);
void abandon_chariots(const Scene& scene, UnitId id);

}  // namespace astragal::successors
