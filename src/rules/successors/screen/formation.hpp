#pragma once

#include "rules/successors/screen/battle.hpp"
#include "rules/successors/screen/commands.hpp"

namespace astragal::successors {

/// SU-10: why a unit can make no change of formation now.
Objection why_no_change(const Battle& battle, UnitId id);

Objection why_not(const Battle& battle, const Form& order);
void carry_out(Battle& battle, const Form& order, Log& log);

Objection why_not(const Battle& battle, const About& order);

/// Faces a unit the other way on the same ground.
void turn_about(Battle& battle, UnitId id);

}  // namespace astragal::successors
