#pragma once

#include "rules/marnon/siege.hpp"

namespace astragal::marnon {

/// Why a unit may be given no order at all.
Objection why_no_orders(const Outlook& outlook, UnitId id);

/// MA-18
Objection why_not_escape(const Siege& siege, UnitId id);

/// Why a unit may not be given a standing order, or must now give it up.
Objection why_not(const Siege& siege, UnitId id, const Job& job);

}  // namespace astragal::marnon
