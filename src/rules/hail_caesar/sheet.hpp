#pragma once

#include "game/sheet.hpp"
#include "rules/hail_caesar/rule_data.hpp"

namespace astragal::hail_caesar {

Sheet sheet_of(const RuleData& rules);

}  // namespace astragal::hail_caesar
