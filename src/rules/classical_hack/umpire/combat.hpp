#pragma once

#include "rules/classical_hack/umpire/scoresheet.hpp"

namespace astragal::classical_hack {

// An umpire's duties for shots, rams, melees and tests.

extern const SiegeDuty melee_duty, charge_duty, catch_duty;
extern const SiegeDuty shoot_duty, bombard_duty, batter_duty, drop_duty;
extern const SiegeDuty test_duty;

}  // namespace astragal::classical_hack
