#pragma once

#include "dice/random_stream.hpp"
#include "rules/age_of_magic/battle.hpp"
#include "rules/age_of_magic/commands.hpp"

namespace astragal::age_of_magic {

/// The doctrine is the same for any army: fight where the exchange favours it, shield the
/// skirmishers, and grow bolder as night comes on.
Order drill_order(const Battle& battle, Side side, const Plans& own, RandomStream& random);

}  // namespace astragal::age_of_magic
