#pragma once

#include "rules/successors/battle.hpp"
#include "rules/successors/commands.hpp"

namespace astragal::successors {

/// The deciding side's next order, by doctrine and with no look ahead. It remembers nothing between
/// orders, so a game that is saved and resumed goes on as it would have.
Order drill_order(const Battle& battle, RandomStream& random, const Tactics& tactics = {});

}  // namespace astragal::successors
