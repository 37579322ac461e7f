#include "engine/engine.hpp"

#include "engine/routes/files_read.hpp"
#include "engine/routes/routes.hpp"

namespace astragal {

Engine::Engine(Store& store, Executor& executor, Network* network)
    : services_(std::make_unique<Services>(store, executor, network)) {}

Engine::~Engine() = default;

const std::string& Engine::host_key() const {
    return services_->rooms.repository().host_key();
}

void Engine::handle(Request request, const Respond& respond) {
    or_fail(respond, [&] {
        RouteMatch match = route_for(*services_, request);
        if (request.body.size() > match.most_bytes()) reject_body(match.most_bytes());
        match.route->serve({*services_, std::make_shared<const Request>(std::move(request)),
                            std::move(match.parameters), std::move(match.link), respond,
                            match.is_guest});
    })();
}

std::size_t Engine::body_limit(const Request& request) const {
    return route_for(*services_, request).most_bytes();
}

Channel Engine::connect(std::string_view token) const {
    return Channel(services_->rooms.link(token));
}

std::optional<std::string> Engine::save_for(std::string_view token) const {
    try {
        return save_name(services_->rooms.link(token).room->id());
    } catch (const Rejection&) {
        return std::nullopt;
    }
}

std::vector<std::string> Engine::files_for(const Request& request) const {
    std::vector<std::string> names = files_read_by(request, *services_->store);
    if (const auto save = save_for(request.bearer)) names.push_back(*save);
    return names;
}

void Engine::notice_changes(std::span<const std::string> names, const std::string& why) {
    const std::set<std::string> changed(names.begin(), names.end());
    for (const auto& room : services_->rooms.all()) {
        if (changed.contains(save_name(room->id())) || changed.contains(record_name(room->id())))
            room->post([room, why] { room->unload(why); });
    }
    services_->rooms.scan();
}

void Engine::unload_idle_games() {
    for (const auto& room : services_->rooms.all()) room->post([room] { room->unload_if_idle(); });
}

void Engine::stop_studies() {
    services_->host_studies.stop();
    services_->player_studies.stop();
}

}  // namespace astragal
