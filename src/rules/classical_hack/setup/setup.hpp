#pragma once

#include "game/quartermaster.hpp"
#include "game/rule_set.hpp"
#include "rules/classical_hack/screen/battle.hpp"

namespace astragal::classical_hack {

/// A siege at its start. Refuses a bad scenario, listing its problems.
Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules);

/// Each objective that its side could never reach, however well it rolled.
std::vector<std::string> why_unwinnable(const Battle& battle);

std::shared_ptr<const Quartermaster> quartermaster_of(std::shared_ptr<const RuleData> rules);

/// Turns a row of a player's list into an entry, and says what was inferred or left out.
Notes read_list_words(Tree& unit, const RuleData& rules);

/// With no nation of its own, the first army fights as Macedonians and the second as Persians.
constexpr Army usual_army(Side side) {
    return side == Side::first ? Army::macedonian : Army::persian;
}

/// A walled city for the second army, and the first before its south wall. There is a sea to the
/// east if either has vessels.
QuickBattle quick_siege(const PerSide<ListedArmy>& armies, const Quartermaster& quartermaster,
                        const RuleData& rules, RandomStream& random);

/// CH-38
Sheet sheet_of(const RuleData& rules);

}  // namespace astragal::classical_hack
