#pragma once

#include "rules/hail_caesar/battle.hpp"
#include "rules/hail_caesar/commands.hpp"

namespace astragal::hail_caesar {

/// Checks an order, refusing an illegal one, and only then carries it out.
void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar
