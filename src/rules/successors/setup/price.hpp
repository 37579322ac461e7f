#pragma once

#include "rules/successors/setup/entries.hpp"

namespace astragal::successors {

/// SU-48. bench/points.py fits the rates to a copy of this formula.
Price price_of(const Enlistment& units, const RuleData& rules);

}  // namespace astragal::successors
