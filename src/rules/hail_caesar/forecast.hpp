#pragma once

#include "rules/hail_caesar/battle.hpp"
#include "rules/hail_caesar/commands.hpp"

namespace astragal::hail_caesar {

/// The rolls that an order would lead to.
std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order);

}  // namespace astragal::hail_caesar
