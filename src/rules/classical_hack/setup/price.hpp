#pragma once

#include "rules/classical_hack/setup/entries.hpp"

namespace astragal::classical_hack {

/// CH-47. bench/points.py fits the rates to a copy of this formula.
Price price_of(const ListedUnit& entry, const RuleData& rules);

}  // namespace astragal::classical_hack
