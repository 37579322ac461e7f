#pragma once

#include "game/quartermaster.hpp"
#include "game/sheet.hpp"
#include "rules/hail_caesar/screen/battle.hpp"

namespace astragal::hail_caesar {

/// A battle at its start. Refuses a bad scenario, listing its problems.
Battle read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules);

std::shared_ptr<const Quartermaster> quartermaster_of(std::shared_ptr<const RuleData> rules);

/// Published lists give a unit's numbers, and leave its type, size and weapons to its name:
/// "Hvy Inf, Pila". Fills those in, sets aside the special rules that are not enforced, and says
/// what was inferred.
Notes read_list_words(Tree& unit, std::string_view description, const RuleData& rules);

/// The same, for what a unit that is already made has set aside.
void take_up_list_words(Tree& unit, const RuleData& rules);

/// Forms each army into divisions, under its own commanders, and draws them up side by side.
QuickBattle quick_battle(const PerSide<ListedArmy>& armies, RandomStream& random);

/// The cards and the reference sheet.
Sheet sheet_of(const RuleData& rules);

/// The rules that belong to a profile in particular.
std::vector<RuleId> rules_on_card(const Profile& troop, const RuleData& rules);

}  // namespace astragal::hail_caesar
