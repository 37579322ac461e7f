#pragma once

#include "game/quartermaster.hpp"
#include "rules/successors/model/rule_data.hpp"

// The special rules that an imported list names. They are added to those of the unit's type.

namespace astragal::successors {

/// Leaves in a unit's `rules` those that the data has, and moves the rest to `unenforced`.
void sort_listed_rules(Tree& unit, const RuleData& rules);

/// Moves to its `rules` whatever among its `unenforced` the data has, and says which.
Notes take_up_known_rules(Tree& unit, const RuleData& rules);

}  // namespace astragal::successors
