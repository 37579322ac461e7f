#pragma once

#include "rules/marnon/setup/entries.hpp"

namespace astragal::marnon {

/// MA-44. bench/points.py fits the rates to a copy of this formula.
astragal::Price price_of(const ListedUnit& entry, const RuleData& rules);

}  // namespace astragal::marnon
