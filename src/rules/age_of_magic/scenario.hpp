#pragma once

#include "rules/age_of_magic/battle.hpp"

namespace astragal::age_of_magic {

/// Refuses a bad file, listing its problems. A game master's own table has no secrets to keep.
Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules, bool has_secrets);

}  // namespace astragal::age_of_magic
