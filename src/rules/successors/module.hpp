#pragma once

#include "game/rule_set.hpp"

namespace astragal::successors {

RuleSet rule_set();

}  // namespace astragal::successors
