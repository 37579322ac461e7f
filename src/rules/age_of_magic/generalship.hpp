#pragma once

#include "dice/random_stream.hpp"
#include "rules/age_of_magic/battle.hpp"
#include "rules/age_of_magic/commands.hpp"

// What a player that looks ahead is to weigh, to guess, and to judge a position by.

namespace astragal::age_of_magic {

/// Units have few enough orders for each to be tried, so this is all of the next unit's.
std::vector<Order> orders_to_weigh(const Battle& battle, Side side, const Plans& own);

/// What a side may have written so far: its drill's orders if it is ready, and otherwise none.
Plans guess_plans(const Battle& battle, Side side, RandomStream& random);

PerSide<double> peril_in(const Battle& battle);

}  // namespace astragal::age_of_magic
