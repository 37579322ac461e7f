#pragma once

#include "game/sheet.hpp"
#include "rules/successors/rule_data.hpp"

namespace astragal::successors {

/// SU-38
Sheet sheet_of(const RuleData& rules);

}  // namespace astragal::successors
