#pragma once

#include "game/portfolio.hpp"
#include "rules/hail_caesar/battle.hpp"

// What a player that looks ahead is to weigh, and how it is to judge a position.

namespace astragal::hail_caesar {

Portfolio portfolio_of(const Battle& battle);
PerSide<double> peril_in(const Battle& battle);

}  // namespace astragal::hail_caesar
