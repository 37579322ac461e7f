#pragma once

#include "server/http/routes.hpp"

namespace astragal {

/// Responds with the odds of the Call in a visit's body. Most take a moment. One that proves
/// heavy goes to a queue of its own, and one that is past exact odds is sampled.
void give_odds(const Visit& visit, const Rules& rules);

/// Responds with the Advice on that Call.
void give_advice(const Visit& visit, const Rules& rules);

}  // namespace astragal
