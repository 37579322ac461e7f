#pragma once

#include "rules/marnon/umpire/scoresheet.hpp"

// The umpire's word on a unit, a wall or an engine.

namespace astragal::marnon {

extern const TableDuty correct_duty;

}  // namespace astragal::marnon
