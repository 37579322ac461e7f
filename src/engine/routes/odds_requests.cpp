#include "engine/routes/odds_requests.hpp"

#include "dice/enumerated_dice.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/reference.hpp"

namespace astragal {

void give_answer(const RequestContext& context,
                 const Endpoint<protocol::Call, protocol::Odds>& endpoint, protocol::Call call,
                 Rulebook book) {
    const Situation situation = situation_in(call, book);
    auto work = [context, endpoint, situation, call = std::move(call), book = std::move(book)] {
        try {
            const Odds odds = exact_odds(situation, limits::quick_odds_work);
            context.respond(response_of(endpoint, wire_odds(situation, odds, std::nullopt)));
        } catch (const TooManyWays&) {
            const protocol::TextFile house{"the rules", book.data_as_toml()};
            answer_by_errand(context, Queue::slow_odds,
                             brief::Odds{.rule_set = std::string(book.set().name),
                                         .call = {call.procedure, call.arguments, house}});
        }
    };
    context.services.scheduler.post(Queue::quick, or_fail(context.respond, std::move(work)));
}

void give_answer(const RequestContext& context,
                 const Endpoint<protocol::Call, protocol::Advice>& endpoint, protocol::Call call,
                 const Rulebook& book) {
    auto work = [endpoint, words = std::move(call.arguments),
                 procedure = book.rules().procedure(call.procedure)] {
        return response_of(endpoint, wire_advice(advise(procedure, words)));
    };
    context.services.scheduler.post(Queue::quick, responding(context.respond, std::move(work)));
}

}  // namespace astragal
