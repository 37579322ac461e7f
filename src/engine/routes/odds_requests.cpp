#include "engine/routes/odds_requests.hpp"

#include "dice/enumerated_dice.hpp"
#include "engine/wire/reference.hpp"

namespace astragal {
namespace {

protocol::Odds exact(const Situation& situation, std::int64_t most_work) {
    return wire_odds(situation, exact_odds(situation, most_work), std::nullopt);
}

protocol::Odds exact_or_sampled(const Situation& situation) {
    try {
        return exact(situation, OddsContext::a_few_seconds);
    } catch (const TooManyWays&) {
        // With one seed, so that a shared address shows the same figures.
        Odds odds;
        for (const auto& counts :
             sample(situation, limits::sampled_rolls, 1, [](std::int64_t) {})) {
            Chances& chances = odds.emplace_back();
            for (const auto& [value, count] : counts)
                chances[value] = static_cast<double>(count) / limits::sampled_rolls;
        }
        return wire_odds(situation, odds, limits::sampled_rolls);
    }
}

}  // namespace

void give_answer(const RequestContext& context,
                 const Endpoint<protocol::Call, protocol::Odds>& endpoint,
                 const protocol::Call& call, const Rules& rules) {
    const Situation situation =
        choose_named("procedure", call.procedure, rules.procedures()).with(call.arguments);
    const auto slowly = [=] {
        context.request->require_awaited();
        return response_of(endpoint, exact_or_sampled(situation));
    };
    const auto quickly = [=] {
        try {
            context.respond(response_of(endpoint, exact(situation, limits::quick_odds_work)));
        } catch (const TooManyWays&) {
            context.services.scheduler.post(Queue::slow_odds, responding(context.respond, slowly));
        }
    };
    context.services.scheduler.post(Queue::quick, or_fail(context.respond, quickly));
}

void give_answer(const RequestContext& context,
                 const Endpoint<protocol::Call, protocol::Advice>& endpoint,
                 const protocol::Call& call, const Rules& rules) {
    auto work = [endpoint, words = call.arguments,
                 procedure = choose_named("procedure", call.procedure, rules.procedures())] {
        return response_of(endpoint, wire_advice(advise(procedure, words)));
    };
    context.services.scheduler.post(Queue::quick, responding(context.respond, std::move(work)));
}

}  // namespace astragal
