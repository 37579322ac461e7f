#pragma once

#include "game/rule_set.hpp"
#include "rules/successors/rule_data.hpp"

namespace astragal::successors {

std::shared_ptr<const Quartermaster> quartermaster_of(std::shared_ptr<const RuleData> rules);

}  // namespace astragal::successors
