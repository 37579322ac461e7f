#pragma once

#include "game/rule_set.hpp"
#include "rules/hail_caesar/rule_data.hpp"

namespace astragal::hail_caesar {

std::shared_ptr<const Quartermaster> quartermaster_of(std::shared_ptr<const RuleData> rules);

}  // namespace astragal::hail_caesar
