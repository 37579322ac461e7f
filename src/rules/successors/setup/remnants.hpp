#pragma once

#include "game/aftermath.hpp"
#include "rules/successors/model/rule_data.hpp"

namespace astragal::successors {

/// A unit that has left the table is lost, and so is any commander who was with it (SU-53).
Remnants remnants_of(const Aftermath& battle, const RuleData& rules);

}  // namespace astragal::successors
