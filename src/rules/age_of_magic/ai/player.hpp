#pragma once

#include "rules/age_of_magic/screen/commands.hpp"
#include "rules/age_of_magic/screen/whole_battle.hpp"

namespace astragal::age_of_magic {

/// The doctrine is the same for any army: fight where the exchange favours it, shield the
/// skirmishers, and grow bolder as night comes on.
Order drill_order(const Outlook& outlook, RandomStream& random);

// What a player that looks ahead is to weigh, to guess, and to judge a position by.

Portfolio portfolio_of(const Outlook& outlook);
/// What a side may have written so far: its drill's orders if it is ready, and otherwise none.
Plans guess_plans(const Battle& battle, Side side, RandomStream& random);
PerSide<double> peril_in(const WholeBattle& whole);

}  // namespace astragal::age_of_magic
