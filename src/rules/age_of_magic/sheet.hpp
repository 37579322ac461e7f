#pragma once

#include "game/sheet.hpp"
#include "rules/age_of_magic/rule_data.hpp"

namespace astragal::age_of_magic {

Sheet sheet_of(const RuleData& rules);

}  // namespace astragal::age_of_magic
