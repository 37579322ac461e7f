#pragma once

#include "game/portfolio.hpp"
#include "rules/marnon/siege.hpp"

// What a player that looks ahead is to weigh, and how it is to judge a position.

namespace astragal::marnon {

Portfolio portfolio_of(const Outlook& outlook);
PerSide<double> peril_in(const Siege& siege);

}  // namespace astragal::marnon
