#pragma once

#include "rules/marnon/umpire/scoresheet.hpp"

// On a real table the umpire is told who is on a hidden roster, but never who digs (MA-15).

namespace astragal::marnon {

extern const TableDuty hide_duty;
extern const TableDuty show_duty;

/// Takes a unit off the hidden roster, and so off any mine.
void come_into_sight(Scene& scene, UnitId id);

/// MA-14: refuses a target that is on the hidden roster.
void require_in_sight(const Siege& siege, UnitId target);

}  // namespace astragal::marnon
