#pragma once

#include "game/picture.hpp"
#include "rules/marnon/sight.hpp"

namespace astragal::marnon {

/// "to build 2 ladders"
Remark remark_on(const Siege& siege, const Job& job);

/// For a unit, a work, or an engine that has been made.
RosterEntry entry_of(const Sight& sight, UnitId id);

Emblem emblem_of(const Muster& muster);

}  // namespace astragal::marnon
