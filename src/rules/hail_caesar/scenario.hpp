#pragma once

#include "rules/hail_caesar/battle.hpp"

namespace astragal::hail_caesar {

/// A battle at its start. Refuses a bad scenario, listing its problems.
Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules);

}  // namespace astragal::hail_caesar
