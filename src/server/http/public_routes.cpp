#include "engine/wire/forms.hpp"
#include "engine/wire/reference.hpp"
#include "formats/sheet_html.hpp"
#include "server/http/odds_desk.hpp"
#include "server/http/pages.hpp"

namespace astragal {
namespace {

void page(const Visit& visit) {
    visit.respond(built_page(*visit.request));
}

Response catalogue(const Visit& /*visit*/) {
    static const Response response = Response::json(catalogue_json());
    return response;
}

Response rules(const Visit& visit) {
    return Response::json(rulebook_json(shipped_rulebook(visit.words[0])));
}

Response sheet(const Visit& visit) {
    for (const ShippedScenario& shipped : shipped_scenarios()) {
        if (shipped.name != visit.words[0]) continue;
        const Opening opening = open_scenario(shipped_source(shipped.path));
        return Response::html(sheet_html(opening, *opening.game));
    }
    return Response::html(sheet_html(shipped_rulebook(visit.words[0])));
}

template <void (*Give)(const Visit&, const Rules&)>
void under_shipped_rules(const Visit& visit) {
    visit.services.staff.quick_odds.post(or_fail(visit.respond, [visit] {
        const Rulebook& published = shipped_rulebook(visit.words[0]);
        const auto house = house_in(Fields::parse(visit.request->body), "house");
        Give(visit, (house ? Rulebook(published.set(), {*house}) : published).rules());
    }));
}

}  // namespace

std::span<const Route> public_routes() {
    constexpr auto anyone = Route::Access::anyone;
    static constexpr std::array<Route, 8> routes{{
        {"GET", "/", anyone, page},
        {"GET", "/*", anyone, page},
        {"GET", "/assets/*", anyone, page},
        {"GET", "/sheet/*", anyone, quickly<sheet>},
        {"GET", "/api/catalogue", anyone, quickly<catalogue>},
        {"GET", "/api/rules/*", anyone, quickly<rules>},
        {"POST", "/api/rules/*/odds", anyone, under_shipped_rules<give_odds>},
        {"POST", "/api/rules/*/advice", anyone, under_shipped_rules<give_advice>},
    }};
    return routes;
}

}  // namespace astragal
