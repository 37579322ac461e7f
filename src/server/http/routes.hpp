#pragma once

#include "engine/games/new_game.hpp"
#include "server/http/exchange.hpp"
#include "server/http/services.hpp"

namespace astragal {

/// A request that has been let in.
struct Visit {
    Services services;
    std::shared_ptr<const Request> request;
    std::vector<std::string> words;  ///< Those of the path that stand for its route's stars.
    Link link;                       ///< On a route for players.
    Respond respond;
};

struct Route {
    enum class Access : std::uint8_t { anyone, player, host };

    std::string_view method;
    std::string_view pattern;  ///< A `*` stands for any one word.
    Access access;
    /// Called on the I/O thread, so it must hand any real work to the staff.
    void (*serve)(const Visit&);
    std::size_t most_bytes = limits::body_bytes;
};

/// By its header alone, so that a stranger's body is never read. Rejects an unknown address, or a
/// key that is not enough for it.
const Route& admit(const Club& club, const Request& request);

/// Responds exactly once, now or later.
void serve(const Route& route, const Services& services, Request request, const Respond& respond);

/// For work of a few milliseconds, as the quick odds are.
template <Response (*Make)(const Visit&)>
void quickly(const Visit& visit) {
    visit.services.staff.quick_odds.post(
        responding(visit.respond, [visit] { return Make(visit); }));
}

template <Response (*Make)(const Visit&)>
void as_errand(const Visit& visit) {
    visit.services.staff.errands.post(responding(visit.respond, [visit] { return Make(visit); }));
}

/// Rejects a name that is not a rule set's.
const Rulebook& shipped_rulebook(std::string_view name);

/// Adds a game to the club, and gives its summary.
Response game_added(Club& club, const NewGame& game);

// Each of these is in a file of its name.
std::span<const Route> public_routes();
std::span<const Route> player_routes();
std::span<const Route> host_routes();
std::span<const Route> study_routes();
std::span<const Route> workshop_routes();

/// For finding out why a socket will not open.
std::span<const Route> socket_routes();

}  // namespace astragal
