#include "engine/routes/odds_requests.hpp"

#include "dice/enumerated_dice.hpp"
#include "engine/wire/fields.hpp"
#include "engine/wire/reference.hpp"
#include "formats/results_json.hpp"

namespace astragal {
namespace {

Response exact(const Situation& situation, std::int64_t most_work) {
    return Response::json(outcomes_json(situation, exact_odds(situation, most_work), std::nullopt));
}

Response exact_or_sampled(const Situation& situation) {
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
        return Response::json(outcomes_json(situation, odds, limits::sampled_rolls));
    }
}

}  // namespace

void give_odds(const RequestContext& context, const Rules& rules) {
    const Fields call = Fields::parse(context.request->body);
    const Situation situation =
        choose_named("procedure", call.text("procedure"), rules.procedures())
            .with(call.texts("arguments"));
    context.services.scheduler.post(
        Queue::quick, or_fail(context.respond, [context, situation] {
            try {
                context.respond(exact(situation, limits::quick_odds_work));
            } catch (const TooManyWays&) {
                context.services.scheduler.post(Queue::slow_odds,
                                                responding(context.respond, [context, situation] {
                                                    context.request->require_awaited();
                                                    return exact_or_sampled(situation);
                                                }));
            }
        }));
}

void give_advice(const RequestContext& context, const Rules& rules) {
    const Fields call = Fields::parse(context.request->body);
    auto work = [procedure = choose_named("procedure", call.text("procedure"), rules.procedures()),
                 words = call.texts("arguments")] {
        return Response::json(advice_json(advise(procedure, words)));
    };
    context.services.scheduler.post(Queue::quick, responding(context.respond, std::move(work)));
}

}  // namespace astragal
