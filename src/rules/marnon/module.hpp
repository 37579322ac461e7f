#pragma once

#include "game/rule_set.hpp"

namespace astragal::marnon {

RuleSet rule_set();

}  // namespace astragal::marnon
