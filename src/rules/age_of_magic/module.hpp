#pragma once

#include "game/rule_set.hpp"

namespace astragal::age_of_magic {

RuleSet rule_set();

}  // namespace astragal::age_of_magic
