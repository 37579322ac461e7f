#pragma once

#include "rules/age_of_magic/setup/entries.hpp"

namespace astragal::age_of_magic {

/// AM-27. bench/points.py fits the rates to a copy of this formula.
Price price_of(const ListedUnit& entry, const RuleData& rules);

}  // namespace astragal::age_of_magic
