#pragma once

#include "rules/marnon/umpire/scoresheet.hpp"

// Time on a real table, and the work that goes on as it passes.

namespace astragal::marnon {

extern const TableDuty next_duty;
extern const TableDuty wait_duty;
extern const TableDuty clock_duty;

}  // namespace astragal::marnon
