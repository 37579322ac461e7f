#pragma once

#include "dice/random_stream.hpp"
#include "game/portfolio.hpp"
#include "rules/marnon/screen/commands.hpp"

namespace astragal::marnon {

/// The next order of the side that is acting. It keeps no memory, and sees no enemy secret.
Order drill_order(const Outlook& outlook, RandomStream& random, const Tactics& tactics = {});

/// What a player that looks ahead is to weigh, and how it is to judge a position.
Portfolio portfolio_of(const Outlook& outlook);
PerSide<double> peril_in(const Siege& siege);

/// Makes up the stores and mines of `side`, to fit what is on the table and whatever `known` holds
/// of its enemy's secrets. It is left with no orders, so that its drill will give some.
void guess_secrets(const Setup& setup, State& known, Side side, RandomStream& random);

}  // namespace astragal::marnon
