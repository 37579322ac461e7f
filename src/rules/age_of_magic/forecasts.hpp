#pragma once

#include "rules/age_of_magic/battle.hpp"
#include "rules/age_of_magic/combat.hpp"
#include "rules/age_of_magic/commands.hpp"

namespace astragal::age_of_magic {

/// The two blows of a charge's first turn, if the target answers as it would if left to itself.
struct Clash {
    Attack given;
    Attack taken;
};
Clash clash_of(const Battle& battle, UnitId charger, UnitId target);

/// The rolls that a legal command would lead to, each at its leader's likeliest risk.
std::vector<Forecast> forecasts_for(const Battle& battle, const Order& order);

}  // namespace astragal::age_of_magic
