#pragma once

#include "game/quartermaster.hpp"
#include "rules/successors/model/rule_data.hpp"

// The special rules and values that an imported list gives.

namespace astragal::successors {

/// Leaves in a unit's `rules` those that the data has, and moves the rest to `unenforced`. If
/// any are left they replace its type's, and it says which of those are lost.
Notes sort_listed_rules(Tree& unit, const RuleData& rules);

/// Moves to its `rules` whatever among its `unenforced` the data has, and says which.
Notes take_up_known_rules(Tree& unit, const RuleData& rules);

/// Players head columns with our words for ends of their own, as in "Range: 12-36". So a value that
/// the unit cannot have is left out, and its row is kept. Says which.
Notes sift_listed_values(Tree& unit, const RuleData& rules);

}  // namespace astragal::successors
