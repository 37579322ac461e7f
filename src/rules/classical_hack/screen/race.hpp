#pragma once

#include "rules/classical_hack/model/gains.hpp"
#include "rules/classical_hack/screen/battle.hpp"

// CH-35, CH-45

namespace astragal::classical_hack {

/// How the fugitives stand, that far along their route.
Stance stance_on_route(const Setup& setup, UnitId id, Inches along);

/// Whether it stands on the route, that far along it or further.
bool stands_on_route(const Battle& battle, const Base& base, Inches from);

Foothold foothold_in(const Battle& battle);

/// The fugitives' move in phase C, once they have set out.
void flee(Battle& battle, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
