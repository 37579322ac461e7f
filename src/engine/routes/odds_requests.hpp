#pragma once

#include "engine/routes/endpoints.hpp"

// Each of these takes a moment, so it is for a job of `Queue::odds` or `Queue::game_odds`.

namespace astragal {

/// Responds with odds. A request that proves heavy gets an estimate or becomes an errand, as its
/// `effort` says.
void give_answer(const RequestContext& context,
                 const Endpoint<protocol::OddsRequest, protocol::Odds>& endpoint,
                 const protocol::OddsRequest& request, const Rulebook& book);

/// Responds with the advice on a call.
void give_answer(const RequestContext& context,
                 const Endpoint<protocol::Call, protocol::Advice>& endpoint,
                 const protocol::Call& call, const Rulebook& book);

}  // namespace astragal
