#pragma once

#include "rules/marnon/umpire/scoresheet.hpp"

// What a player does on his own link, unseen by the umpire.

namespace astragal::marnon {

extern const TableDuty buy_duty;
extern const TableDuty stock_duty;
extern const TableDuty dig_duty;
extern const TableDuty stop_duty;

}  // namespace astragal::marnon
