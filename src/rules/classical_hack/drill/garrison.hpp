#pragma once

#include "rules/classical_hack/battle.hpp"
#include "rules/classical_hack/commands.hpp"

namespace astragal::classical_hack {

/// Phase C: the fleet sorties, the walls are held, and reserves go to breaches and intruders.
std::optional<Order> garrison_move(const Battle& battle, UnitId id, Tactic tactic);
/// CH-27: fenders go on the wall of the compound that is most in danger.
std::optional<Order> best_padding(const Battle& battle);

}  // namespace astragal::classical_hack
