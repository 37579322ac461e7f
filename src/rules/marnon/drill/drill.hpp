#pragma once

#include "dice/random_stream.hpp"
#include "rules/marnon/commands.hpp"

namespace astragal::marnon {

/// The next order of the side that is acting. It keeps no memory, and sees no enemy secret.
Order drill_order(const Outlook& outlook, RandomStream& random, const Tactics& tactics = {});

}  // namespace astragal::marnon
