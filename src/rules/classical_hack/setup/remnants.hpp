#pragma once

#include "game/aftermath.hpp"
#include "rules/classical_hack/model/rule_data.hpp"

namespace astragal::classical_hack {

/// Commanders, engines and vessels are units like any other. Works are no part of an army.
Remnants remnants_of(const Aftermath& battle, const RuleData& rules);

}  // namespace astragal::classical_hack
