#pragma once

#include "rules/marnon/umpire/scoresheet.hpp"

// Standing orders on a real table, and other things that take no enemy.

namespace astragal::marnon {

extern const TableDuty build_duty;
extern const TableDuty batter_duty;
extern const TableDuty listen_duty;
extern const TableDuty halt_duty;
extern const TableDuty crew_duty;
extern const TableDuty reform_duty;
extern const TableDuty escape_duty;

}  // namespace astragal::marnon
