#pragma once

#include "rules/age_of_magic/scoresheet.hpp"

// Shooting and melee on a real table.

namespace astragal::age_of_magic {

Questions shoot_form(const Scoresheet& sheet, Picked picked);
void settle_shot(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log);
std::vector<Forecast> forecast_shot(const Scoresheet& sheet, const Particulars& given);

Questions melee_form(const Scoresheet& sheet, Picked picked);
void settle_melee(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log);
std::vector<Forecast> forecast_melee(const Scoresheet& sheet, const Particulars& given);

}  // namespace astragal::age_of_magic
