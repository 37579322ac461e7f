#pragma once

#include "rules/marnon/model/forces.hpp"

// What stands against an order: the checks of the action that it leads to, and the ground.

namespace astragal::marnon {

/// Why a unit may be given no order at all.
Objection why_no_orders(const Outlook& outlook, UnitId id);

/// Why a unit may not be given a standing order, or must now give it up.
Objection why_not(const Siege& siege, UnitId id, const Job& job);

/// Ends a unit's order, and tells its side why.
void give_up(Scene& scene, UnitId id, const Refusal& why);

}  // namespace astragal::marnon
