#pragma once

#include "game/quartermaster.hpp"
#include "game/rule_set.hpp"
#include "rules/marnon/screen/battle.hpp"

namespace astragal::marnon {

/// A siege before anything is bought. Refuses a bad scenario, listing its problems.
Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules);

std::shared_ptr<const Quartermaster> make_quartermaster(std::shared_ptr<const RuleData> rules);

/// A square castle for the second army, and a camp to its south for the first.
Tree quick_siege(const PerSide<ListedArmy>& armies, RandomStream& random);

Sheet sheet_of(const RuleData& rules);

}  // namespace astragal::marnon
