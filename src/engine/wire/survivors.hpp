#pragma once

#include "armies/survivors.hpp"
#include "protocol/survivors.hpp"

namespace astragal {

protocol::SurvivingArmy wire_survivors(const Survivors& survivors, const RuleSet& set);

}  // namespace astragal
