#include "engine/routes/routes.hpp"

#include "engine/wire/forms.hpp"

namespace astragal {
namespace {

RouteMatch find_route(const Request& request) {
    bool is_known = false;
    for (const Route& route : all_routes()) {
        auto parameters = match_path(route.pattern, request.path);
        if (!parameters) continue;
        if (route.method == request.method) return {&route, std::move(*parameters)};
        is_known = true;
    }
    if (is_known) reject_method();
    reject_path();
}

void require_guest(const Services& services, std::string_view token) try {
    if (!services.guests.is_club_token(token)) std::ignore = services.rooms.link(token);
} catch (const Rejection&) {
    throw Rejection(HttpStatus::unauthorized,
                    "this link has been withdrawn, or was cut short; ask the host for another");
}

}  // namespace

std::span<const Route> all_routes() {
    static const std::vector<Route> all = [] {
        std::vector<Route> joined;
        for (const std::span<const Route> routes :
             {public_routes(), guest_routes(), player_routes(), host_routes(), library_routes(),
              backup_routes(), study_routes(), workshop_routes(), army_list_routes()})
            joined.insert(joined.end(), routes.begin(), routes.end());
        return joined;
    }();
    return all;
}

const Rulebook& shipped_rulebook(std::string_view name) {
    try {
        return shipped_rulebook(find_rule_set(name));
    } catch (const InputError& error) {
        throw Rejection(HttpStatus::not_found, error.what());
    }
}

void answer_by_errand(const RequestContext& context, Queue queue, const brief::Any& brief) {
    const auto is_awaited = [context] {
        try {
            context.request->require_awaited();
            return true;
        } catch (const InputError& error) {
            context.respond(Response::failure(error));
            return false;
        }
    };
    const auto is_still_awaited = [request = context.request](std::int64_t /*done*/) {
        return !request->hang_up.stop_requested();
    };
    context.services.scheduler.send(
        queue, {brief::text_of(brief), context.respond, is_awaited, is_still_awaited});
}

RouteMatch route_for(const Services& services, const Request& request) {
    const RoomRegistry& rooms = services.rooms;
    RouteMatch match = find_route(request);
    match.is_guest = match.route->access == Route::Access::guest && !rooms.is_host(request.bearer);
    if (match.is_guest) require_guest(services, request.bearer);
    if (match.route->access == Route::Access::player) match.link = rooms.link(request.bearer);
    if (match.route->access == Route::Access::host && !rooms.is_host(request.bearer)) {
        throw Rejection(HttpStatus::unauthorized,
                        "this is for the host: open the address that astragal serve printed");
    }
    return match;
}

}  // namespace astragal
