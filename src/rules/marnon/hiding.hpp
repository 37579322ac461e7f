#pragma once

#include "rules/marnon/scene.hpp"

// The hidden roster (MA-15). Who is on it never depends on who digs, so all may know.

namespace astragal::marnon {

/// MA-12: wherever the unit is.
Objection why_not_mine(const Siege& siege, UnitId id);

/// On screen, to be ordered on to the roster.
Objection why_not_hide(const Siege& siege, UnitId id);

/// MA-42: on screen, whether standing idle puts it on the roster.
bool hides_unbidden(const Siege& siege, UnitId id);

/// MA-42: on screen, settles who is on the roster, once all have marched.
void call_the_roll(Scene& scene);

/// MA-14: for a unit that nothing shot, thrown or dropped can reach.
Objection why_out_of_reach(const Siege& siege, UnitId target);

}  // namespace astragal::marnon
