#include "engine/routes/odds_requests.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/reference.hpp"
#include "formats/sheet_html.hpp"

namespace astragal {
namespace {

const protocol::Catalogue& catalogue(const RequestContext& /*context*/) {
    static const protocol::Catalogue told = wire_catalogue();
    return told;
}

protocol::Rulebook show_rules(const RequestContext& context) {
    return wire_rulebook(shipped_rulebook(context.parameters[0]));
}

Document sheet(const RequestContext& context) {
    for (const ShippedScenario& shipped : shipped_scenarios()) {
        if (shipped.name != context.parameters[0]) continue;
        const Opening opening = open_scenario(shipped_source(shipped.path));
        return Document::html(sheet_html(opening, *opening.game));
    }
    return Document::html(sheet_html(shipped_rulebook(context.parameters[0])));
}

template <class Body, class Answer>
void under_shipped_rules(const RequestContext& context, const Endpoint<Body, Answer>& endpoint) {
    const auto work = [=] {
        const RuleSet& set = shipped_rulebook(context.parameters[0]).set();
        const Body call = body_of(endpoint, context);
        give_answer(context, endpoint, call, rulebook_in(set, call.house));
    };
    context.services.scheduler.post_in_turn(Queue::odds, context.request->peer,
                                            or_fail(context.respond, work));
}

}  // namespace

std::span<const Route> public_routes() {
    constexpr auto anyone = Route::Access::anyone;
    static constexpr std::array routes{
        route<&Api::sheet, on_queue<Queue::quick, sheet>>(anyone),
        route<&Api::catalogue, on_queue<Queue::quick, catalogue>>(anyone),
        route<&Api::rulebook, on_queue<Queue::quick, show_rules>>(anyone),
        route<&Api::odds, under_shipped_rules>(anyone),
        route<&Api::advice, under_shipped_rules>(anyone),
    };
    return routes;
}

}  // namespace astragal
