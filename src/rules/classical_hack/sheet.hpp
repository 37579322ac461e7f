#pragma once

#include "game/sheet.hpp"
#include "rules/classical_hack/rule_data.hpp"

namespace astragal::classical_hack {

/// CH-38
Sheet sheet_of(const RuleData& rules);

}  // namespace astragal::classical_hack
