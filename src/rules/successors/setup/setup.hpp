#pragma once

#include "game/rule_set.hpp"
#include "rules/successors/screen/battle.hpp"

namespace astragal::successors {

/// A battle at its start. Refuses a bad scenario, listing its problems.
Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules);

std::shared_ptr<const Quartermaster> quartermaster_of(std::shared_ptr<const RuleData> rules);

/// SU-38: the cards that are printed.
Sheet sheet_of(const RuleData& rules);

}  // namespace astragal::successors
