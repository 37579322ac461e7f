#pragma once

#include "game/rule_set.hpp"
#include "rules/age_of_magic/model/battle.hpp"

namespace astragal::age_of_magic {

/// Refuses a bad file, listing its problems. A game master's own table has no secrets to keep.
Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules, bool has_secrets);

std::shared_ptr<const Quartermaster> quartermaster_of(const std::shared_ptr<const RuleData>& rules);

/// The cards and tables that are printed.
Sheet sheet_of(const RuleData& rules);

}  // namespace astragal::age_of_magic
