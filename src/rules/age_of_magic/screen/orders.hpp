#pragma once

#include "rules/age_of_magic/screen/whole_battle.hpp"

// What a unit may be ordered to do (AM-15).

namespace astragal::age_of_magic {

Objection why_not(const Battle& battle, UnitId id, const Plan& plan);

/// "charge D3 (Spearmen 3)"
std::string plan_text(const Battle& battle, const Plan& plan);

/// AM-14: both sides' orders become known, and so leave `plans`.
void reveal(Battle& battle, PerSide<Plans>& plans, Log& log);

}  // namespace astragal::age_of_magic
