#pragma once

#include "rules/hail_caesar/screen/general.hpp"

// HC-77: how the drill uses a general who is over the division commanders. He gives the orders of
// a commander who has failed in any case.

namespace astragal::hail_caesar {

/// The order itself, or first the call for the general to give it, if his roll is the easier.
Order from_the_better_leader(const Battle& battle, Order order);

/// With the orders given, he keeps near the middle of the army, or joins a fight once most of the
/// army is past ordering.
std::optional<Order> generals_move(const Battle& battle, Side side);

}  // namespace astragal::hail_caesar
