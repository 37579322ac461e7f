#pragma once

#include "engine/errands/briefs.hpp"
#include "engine/exchange.hpp"
#include "engine/games/new_game.hpp"
#include "engine/limits.hpp"
#include "engine/routes/services.hpp"
#include "protocol/host.hpp"

namespace astragal {

/// A request whose key has been checked, and all that is needed to answer it. Jobs take a copy.
struct RequestContext {
    Services& services;
    std::shared_ptr<const Request> request;
    std::vector<std::string> parameters;  ///< The words of the path that match its route's stars.
    Link link;                            ///< On a route for players.
    Respond respond;
    bool is_guest = false;  ///< On a route for guests: the key is not the host's.
};

struct Route {
    /// A `guest` has the club's link, a link to any game, or the host's key.
    enum class Access : std::uint8_t { anyone, guest, player, host };

    std::string_view method;
    std::string_view pattern;  ///< A `*` stands for any one word.
    Access access;
    /// Runs on the thread of the engine's caller, so it must post any real work as a job.
    void (*serve)(const RequestContext&);
    std::size_t most_bytes = limits::body_bytes;
};

struct RouteMatch {
    const Route* route;
    std::vector<std::string> parameters;
    Link link{};
    bool is_guest = false;

    [[nodiscard]] std::size_t most_bytes() const {
        return is_guest ? std::min(route->most_bytes, limits::guest_bytes) : route->most_bytes;
    }
};

/// Rejects an unknown address, or a key that is not enough for it. It does not look at the body.
RouteMatch route_for(const Services& services, const Request& request);

/// Rejects a name that is not a rule set's.
const Rulebook& shipped_rulebook(std::string_view name);

/// Responds with an errand's answer. If its client goes, the errand is dropped, or asked to stop.
void answer_by_errand(const RequestContext& context, Queue queue, const brief::Any& brief);

/// Stores a new game, and gives its summary.
protocol::GameSummary game_added(RoomRegistry& rooms, const NewGame& game);

std::span<const Route> all_routes();

// Each of these is in a file of its name.
std::span<const Route> public_routes();
std::span<const Route> guest_routes();
std::span<const Route> player_routes();
std::span<const Route> host_routes();
std::span<const Route> library_routes();
std::span<const Route> backup_routes();
std::span<const Route> study_routes();
std::span<const Route> workshop_routes();
std::span<const Route> army_list_routes();

}  // namespace astragal
