#include "engine/routes/routes.hpp"

#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

RouteMatch find_route(const Request& request) {
    bool is_known = false;
    for (const std::span<const Route> routes :
         {public_routes(), player_routes(), host_routes(), study_routes(), workshop_routes()}) {
        for (const Route& route : routes) {
            auto parameters = match_path(route.pattern, request.path);
            if (!parameters) continue;
            if (route.method == request.method) return {&route, std::move(*parameters)};
            is_known = true;
        }
    }
    if (is_known) reject_method();
    reject_path();
}

}  // namespace

const Rulebook& shipped_rulebook(std::string_view name) {
    static const std::vector<Rulebook> books(rule_sets().begin(), rule_sets().end());
    try {
        return books.at(static_cast<std::size_t>(&find_rule_set(name) - rule_sets().data()));
    } catch (const InputError& error) {
        throw Rejection(HttpStatus::not_found, error.what());
    }
}

RouteMatch route_for(const RoomRegistry& rooms, const Request& request) {
    RouteMatch match = find_route(request);
    if (match.route->access == Route::Access::player) match.link = rooms.link(request.bearer);
    if (match.route->access == Route::Access::host && !rooms.is_host(request.bearer)) {
        throw Rejection(HttpStatus::unauthorized,
                        "this is for the host: open the address that astragal serve printed");
    }
    return match;
}

}  // namespace astragal
