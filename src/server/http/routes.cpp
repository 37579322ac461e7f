#include "server/http/routes.hpp"

#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

/// The words that the stars stand for, if the path fits.
std::optional<std::vector<std::string>> fit(std::string_view pattern, std::string_view path) {
    const std::vector<std::string_view> wanted = split(pattern, "/");
    const std::vector<std::string_view> given = split(path, "/");
    if (!path.starts_with('/') || wanted.size() != given.size()) return std::nullopt;
    std::vector<std::string> words;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i] == "*") {
            words.emplace_back(given[i]);
        } else if (wanted[i] != given[i]) {
            return std::nullopt;
        }
    }
    return words;
}

const Route& route_of(const Request& request) {
    bool is_known = false;
    for (const std::span<const Route> routes : {public_routes(), player_routes(), socket_routes(),
                                                host_routes(), study_routes(), workshop_routes()}) {
        for (const Route& route : routes) {
            if (!fit(route.pattern, request.path)) continue;
            if (route.method == request.method) return route;
            is_known = true;
        }
    }
    if (is_known)
        throw Rejection(HttpStatus::method_not_allowed, "this address takes another method");
    throw Rejection(HttpStatus::not_found, "there is nothing at this address");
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

const Route& admit(const Club& club, const Request& request) {
    const Route& route = route_of(request);
    if (route.access == Route::Access::player) std::ignore = club.link(request.bearer);
    if (route.access == Route::Access::host && !club.is_host(request.bearer)) {
        throw Rejection(HttpStatus::unauthorized,
                        "this is for the host: open the address that astragal serve printed");
    }
    return route;
}

void serve(const Route& route, const Services& services, Request request, const Respond& respond) {
    or_fail(respond, [&] {
        Link link;
        if (route.access == Route::Access::player) link = services.club.link(request.bearer);
        std::vector<std::string> words = *fit(route.pattern, request.path);
        route.serve({services, std::make_shared<const Request>(std::move(request)),
                     std::move(words), std::move(link), respond});
    })();
}

}  // namespace astragal
