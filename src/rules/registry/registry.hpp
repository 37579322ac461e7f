#pragma once

#include <span>

#include "game/rule_set.hpp"

namespace astragal {

std::span<const RuleSet> rule_sets();

}  // namespace astragal
