#pragma once

#include "game/rule_set.hpp"

namespace astragal::hail_caesar {

RuleSet rule_set();

}  // namespace astragal::hail_caesar
