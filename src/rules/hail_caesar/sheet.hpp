#pragma once

#include "game/sheet.hpp"
#include "rules/hail_caesar/rule_data.hpp"

namespace astragal::hail_caesar {

Sheet sheet_of(const RuleData& rules);

/// Those that belong to a profile in particular.
std::vector<RuleId> rules_on_card(const Profile& troop);

}  // namespace astragal::hail_caesar
