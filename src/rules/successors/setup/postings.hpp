#pragma once

#include "game/quartermaster.hpp"
#include "rules/successors/model/rule_data.hpp"

// SU-51: an army lists its commanders apart, and a scenario names each on the unit that he is with.

namespace astragal::successors {

/// Those of a scenario's side, each with his unit's name as his `division`.
std::vector<ListedCommander> commanders_in(const Tree& side, const RuleData& rules);

/// Names each commander in the entry of a unit: the one that his `division` names, or else the most
/// valuable that is free. Says where each went.
Notes post_commanders(ListedArmy& army, const RuleData& rules);

}  // namespace astragal::successors
