#pragma once

#include "engine/routes/endpoints.hpp"

namespace astragal {

/// Responds with the odds of a call. Most take a moment. One that proves heavy becomes an errand.
void give_answer(const RequestContext& context,
                 const Endpoint<protocol::Call, protocol::Odds>& endpoint, protocol::Call call,
                 Rulebook book);

/// Responds with the advice on a call.
void give_answer(const RequestContext& context,
                 const Endpoint<protocol::Call, protocol::Advice>& endpoint, protocol::Call call,
                 const Rulebook& book);

}  // namespace astragal
