#pragma once

#include "game/rule_set.hpp"
#include "rules/classical_hack/rule_data.hpp"

namespace astragal::classical_hack {

std::shared_ptr<const Quartermaster> quartermaster_of(std::shared_ptr<const RuleData> rules);

}  // namespace astragal::classical_hack
