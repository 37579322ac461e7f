#pragma once

#include "game/army.hpp"
#include "rules/hail_caesar/model/rule_data.hpp"

// HC-55

namespace astragal::hail_caesar {

Price price_of(const Profile& unit, const RuleData& rules);
Price price_of(const ListedCommander& commander, const RuleData& rules);

}  // namespace astragal::hail_caesar
