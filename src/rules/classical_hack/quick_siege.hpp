#pragma once

#include "game/quartermaster.hpp"
#include "rules/classical_hack/rule_data.hpp"

namespace astragal::classical_hack {

/// A walled city for the second army, and the first before its south wall. There is a sea to the
/// east if either has vessels.
QuickBattle quick_siege(const PerSide<ListedArmy>& armies, const Quartermaster& quartermaster,
                        const RuleData& rules, RandomStream& random);

}  // namespace astragal::classical_hack
