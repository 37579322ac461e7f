#pragma once

#include <memory>

#include "game/procedure.hpp"
#include "rules/marnon/rule_data.hpp"

namespace astragal::marnon {

std::vector<Procedure> procedures_of(const std::shared_ptr<const RuleData>& rules);

}  // namespace astragal::marnon
