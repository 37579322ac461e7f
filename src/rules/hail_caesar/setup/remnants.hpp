#pragma once

#include "game/aftermath.hpp"
#include "rules/hail_caesar/model/rule_data.hpp"

namespace astragal::hail_caesar {

/// A broken unit is lost, and a deputy takes the place of a commander who has fallen (HC-47).
Remnants remnants_of(const astragal::Aftermath& battle, const RuleData& rules);

}  // namespace astragal::hail_caesar
