#pragma once

#include "engine/routes/routes.hpp"

namespace astragal {

/// Responds with the odds of the Call in a request's body. Most take a moment. One that proves
/// heavy goes to a queue of its own, and one that is past exact odds is sampled.
void give_odds(const RequestContext& context, const Rules& rules);

/// Responds with the Advice on that Call.
void give_advice(const RequestContext& context, const Rules& rules);

}  // namespace astragal
