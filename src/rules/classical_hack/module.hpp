#pragma once

#include "game/rule_set.hpp"

namespace astragal::classical_hack {

RuleSet rule_set();

}  // namespace astragal::classical_hack
