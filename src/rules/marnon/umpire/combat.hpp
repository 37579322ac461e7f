#pragma once

#include "rules/marnon/umpire/scoresheet.hpp"

// One unit against another, on a real table.

namespace astragal::marnon {

extern const TableDuty melee_duty;
extern const TableDuty shoot_duty;
extern const TableDuty drop_duty;
extern const TableDuty repel_duty;
extern const TableDuty catch_duty;

}  // namespace astragal::marnon
