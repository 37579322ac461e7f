#include "engine/routes/odds_requests.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/reference.hpp"
#include "formats/sheet_html.hpp"

namespace astragal {
namespace {

Response catalogue(const RequestContext& /*context*/) {
    static const Response response = Response::json(catalogue_json());
    return response;
}

Response rules(const RequestContext& context) {
    return Response::json(rulebook_json(shipped_rulebook(context.parameters[0])));
}

Response sheet(const RequestContext& context) {
    for (const ShippedScenario& shipped : shipped_scenarios()) {
        if (shipped.name != context.parameters[0]) continue;
        const Opening opening = open_scenario(shipped_source(shipped.path));
        return Response::html(sheet_html(opening, *opening.game));
    }
    return Response::html(sheet_html(shipped_rulebook(context.parameters[0])));
}

template <void (*Give)(const RequestContext&, const Rules&)>
void under_shipped_rules(const RequestContext& context) {
    context.services.scheduler.post(
        Queue::quick, or_fail(context.respond, [context] {
            const Rulebook& published = shipped_rulebook(context.parameters[0]);
            const auto house = house_in(Fields::parse(context.request->body), "house");
            Give(context, (house ? Rulebook(published.set(), {*house}) : published).rules());
        }));
}

}  // namespace

std::span<const Route> public_routes() {
    constexpr auto anyone = Route::Access::anyone;
    static constexpr std::array<Route, 5> routes{{
        {"GET", "/sheet/*", anyone, on_queue<Queue::quick, sheet>},
        {"GET", "/api/catalogue", anyone, on_queue<Queue::quick, catalogue>},
        {"GET", "/api/rules/*", anyone, on_queue<Queue::quick, rules>},
        {"POST", "/api/rules/*/odds", anyone, under_shipped_rules<give_odds>},
        {"POST", "/api/rules/*/advice", anyone, under_shipped_rules<give_advice>},
    }};
    return routes;
}

}  // namespace astragal
