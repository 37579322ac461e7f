#pragma once

#include "game/sheet.hpp"
#include "rules/marnon/rule_data.hpp"

namespace astragal::marnon {

Sheet sheet_of(const RuleData& rules);

}  // namespace astragal::marnon
