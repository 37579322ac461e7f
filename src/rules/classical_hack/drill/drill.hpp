#pragma once

#include "dice/random_stream.hpp"
#include "rules/classical_hack/battle.hpp"
#include "rules/classical_hack/commands.hpp"

namespace astragal::classical_hack {

/// The deciding side's next order, by doctrine and with no look ahead. It remembers nothing between
/// orders, so a game that is saved and resumed goes on as it would have.
Order drill_order(const Battle& battle, RandomStream& random, const Tactics& tactics = {});

}  // namespace astragal::classical_hack
