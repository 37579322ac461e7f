#pragma once

#include "rules/successors/battle.hpp"

namespace astragal::successors {

/// A battle at its start. Refuses a bad scenario, listing its problems.
Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules);

}  // namespace astragal::successors
