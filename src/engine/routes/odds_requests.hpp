#pragma once

#include "engine/routes/endpoints.hpp"

namespace astragal {

/// Responds with the odds of a call. Most take a moment. One that proves
/// heavy goes to a queue of its own, and one that is past exact odds is sampled.
void give_answer(const RequestContext& context,
                 const Endpoint<protocol::Call, protocol::Odds>& endpoint,
                 const protocol::Call& call, const Rules& rules);

/// Responds with the advice on a call.
void give_answer(const RequestContext& context,
                 const Endpoint<protocol::Call, protocol::Advice>& endpoint,
                 const protocol::Call& call, const Rules& rules);

}  // namespace astragal
