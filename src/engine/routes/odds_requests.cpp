#include "engine/routes/odds_requests.hpp"

#include "engine/wire/odds.hpp"

namespace astragal {
namespace {

SamplePlan timed(SampleSize size, const RequestContext& context) {
    return {size, [&clock = context.services.scheduler.executor()] { return clock.now(); }};
}

}  // namespace

void give_answer(const RequestContext& context,
                 const Endpoint<protocol::OddsRequest, protocol::Odds>& endpoint,
                 const protocol::OddsRequest& request, const Rulebook& book) {
    context.request->require_awaited();
    const OddsQuestion question(request, book);
    if (request.effort != protocol::Effort::full) {
        std::optional<protocol::Odds> odds = question.solve(limits::quick_odds_work);
        if (!odds && request.effort) odds = question.estimate(timed(limits::quick_sample, context));
        if (odds) return context.respond(response_of(endpoint, *odds));
    }
    brief::Odds brief{.rule_set = std::string(book.set().name), .request = request};
    brief.request.house = protocol::TextFile{"the rules", book.data_as_toml()};
    answer_by_errand(context, Queue::slow_odds, brief);
}

void give_answer(const RequestContext& context,
                 const Endpoint<protocol::Call, protocol::Advice>& endpoint,
                 const protocol::Call& call, const Rulebook& book) {
    context.request->require_awaited();
    const Advice advice = advise(book.rules().procedure(call.procedure), call.arguments,
                                 limits::quick_odds_work, timed(limits::advice_sample, context));
    context.respond(response_of(endpoint, wire_advice(advice)));
}

}  // namespace astragal
