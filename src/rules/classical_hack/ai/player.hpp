#pragma once

#include "dice/random_stream.hpp"
#include "game/portfolio.hpp"
#include "rules/classical_hack/screen/battle.hpp"
#include "rules/classical_hack/screen/commands.hpp"

namespace astragal::classical_hack {

/// The deciding side's next order, by doctrine and with no look ahead. It remembers nothing between
/// orders, so a game that is saved and resumed goes on as it would have.
Order drill_order(const Battle& battle, RandomStream& random, const Tactics& tactics = {});

/// What a player that looks ahead is to weigh, and how it is to judge a position.
Portfolio portfolio_of(const Battle& battle);
PerSide<double> peril_in(const Battle& battle);

}  // namespace astragal::classical_hack
