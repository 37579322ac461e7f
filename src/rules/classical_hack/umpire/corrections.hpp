#pragma once

#include "rules/classical_hack/umpire/scoresheet.hpp"

namespace astragal::classical_hack {

// The values that an umpire sets for himself.

extern const SiegeDuty correct_duty, tries_duty, restore_duty, race_duty, clock_duty;

}  // namespace astragal::classical_hack
