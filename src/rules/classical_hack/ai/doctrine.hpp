#pragma once

#include "rules/classical_hack/screen/battle.hpp"
#include "rules/classical_hack/screen/commands.hpp"

namespace astragal::classical_hack {

// What either side's drill does with a unit that has an enemy in reach.

std::optional<Order> best_shot(const Battle& battle, UnitId id, Tactic tactic);
std::optional<Order> best_charge(const Battle& battle, UnitId id, Tactic tactic);
/// For a unit that is charged.
std::optional<Order> best_reply(const Battle& battle, UnitId id);
/// With a ram, or with stones.
std::optional<Order> best_try(const Battle& battle, UnitId id);

// The besiegers.

/// Phase C: engines go for the compound, and troops for the breaches and then the fugitives' route.
std::optional<Order> besieger_move(const Battle& battle, UnitId id, Tactic tactic);

/// It leads the race for the route and can slip past the enemy, so it has no time for a fight.
bool is_running_for_the_route(const Battle& battle, UnitId id);

// The garrison.

/// Phase C: the fleet sorties, the walls are held, and reserves go to breaches and intruders.
std::optional<Order> garrison_move(const Battle& battle, UnitId id, Tactic tactic);
/// CH-27: fenders go on the wall of the compound that is most in danger.
std::optional<Order> best_padding(const Battle& battle);

}  // namespace astragal::classical_hack
