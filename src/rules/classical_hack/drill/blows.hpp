#pragma once

#include "rules/classical_hack/battle.hpp"
#include "rules/classical_hack/commands.hpp"

namespace astragal::classical_hack {

// What either side's drill does with a unit that has an enemy in reach.

std::optional<Order> best_shot(const Battle& battle, UnitId id, Tactic tactic);
std::optional<Order> best_charge(const Battle& battle, UnitId id, Tactic tactic);
/// For a unit that is charged.
std::optional<Order> best_reply(const Battle& battle, UnitId id);
/// With a ram, or with stones.
std::optional<Order> best_try(const Battle& battle, UnitId id);

}  // namespace astragal::classical_hack
