#pragma once

#include "rules/classical_hack/umpire/scoresheet.hpp"

namespace astragal::classical_hack {

// An umpire's duties for who stands on what, for the works, and for moves that need a die.

extern const SiegeDuty place_duty, set_down_duty;
extern const SiegeDuty build_duty, fill_duty, barricade_duty, pad_duty;
extern const SiegeDuty reach_duty, push_duty, shoals_duty, flee_duty;

}  // namespace astragal::classical_hack
