#include "formats/sheet_html.hpp"
#include "rules/registry/registry.hpp"
#include "server/http/odds_desk.hpp"
#include "server/http/pages.hpp"
#include "server/wire/reference.hpp"

namespace astragal {
namespace {

const Rulebook& shipped_rulebook(std::string_view name) {
    static const std::vector<Rulebook> books(rule_sets().begin(), rule_sets().end());
    try {
        return books.at(static_cast<std::size_t>(&find_rule_set(name) - rule_sets().data()));
    } catch (const InputError& error) {
        throw Rejection(HttpStatus::not_found, error.what());
    }
}

/// These take a few milliseconds, as the quick odds do.
template <Response (*Make)(const Visit&)>
void quickly(const Visit& visit) {
    visit.services.staff.quick_odds.post(
        responding(visit.respond, [visit] { return Make(visit); }));
}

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
        return Response::html(sheet_html(opening.book, opening.game.get()));
    }
    return Response::html(sheet_html(shipped_rulebook(visit.words[0]), nullptr));
}

template <void (*Give)(const Visit&, const Rules&)>
void under_shipped_rules(const Visit& visit) {
    visit.services.staff.quick_odds.post(
        or_fail(visit.respond, [visit] { Give(visit, shipped_rulebook(visit.words[0]).rules()); }));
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
