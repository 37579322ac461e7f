#pragma once

#include "rules/classical_hack/battle.hpp"

namespace astragal::classical_hack {

/// Refuses a bad scenario, listing its problems.
Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules);

}  // namespace astragal::classical_hack
