#pragma once

#include <memory>

#include "game/procedure.hpp"
#include "rules/classical_hack/rule_data.hpp"

namespace astragal::classical_hack {

std::vector<Procedure> procedures_of(const std::shared_ptr<const RuleData>& rules);

}  // namespace astragal::classical_hack
