#pragma once

#include "game/picture.hpp"
#include "rules/marnon/model/siege.hpp"

namespace astragal::marnon {

/// The rosters, the castle and its marks: all that a real table has.
Picture plan_of(const Sight& sight);

/// For a unit, a work, or an engine that has been made.
RosterEntry entry_of(const Sight& sight, UnitId id);

/// "to build 2 ladders"
Remark remark_on(const Siege& siege, const Job& job);

Emblem emblem_of(const Muster& muster);

/// Damage, fire and tunnels.
std::vector<Mark> marks_of(const Sight& sight);

}  // namespace astragal::marnon
