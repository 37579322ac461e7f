#pragma once

#include "rules/successors/scoresheet.hpp"

// An umpire's duties in melee. He says what on our table is found from positions.

namespace astragal::successors {

Questions charge_form(const Scoresheet& sheet, Picked units);
void settle_charge(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log);

Questions melee_form(const Scoresheet& sheet, Picked units);
void settle_melee(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log);
std::vector<Forecast> melee_odds(const Scoresheet& sheet, const Particulars& given);

}  // namespace astragal::successors
