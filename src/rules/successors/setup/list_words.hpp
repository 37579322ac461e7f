#pragma once

#include "game/quartermaster.hpp"
#include "rules/successors/model/rule_data.hpp"

namespace astragal::successors {

/// Settles the type, special rules and values that an imported list gives, and says what was
/// inferred or left out.
Notes read_list_words(Tree& unit, const RuleData& rules);

}  // namespace astragal::successors
