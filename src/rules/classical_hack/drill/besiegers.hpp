#pragma once

#include "rules/classical_hack/battle.hpp"
#include "rules/classical_hack/commands.hpp"

namespace astragal::classical_hack {

/// Phase C: engines go for the compound, and troops for the breaches and then the fugitives' route.
std::optional<Order> besieger_move(const Battle& battle, UnitId id, Tactic tactic);

/// It leads the race for the route and can slip past the enemy, so it has no time for a fight.
bool is_running_for_the_route(const Battle& battle, UnitId id);

}  // namespace astragal::classical_hack
