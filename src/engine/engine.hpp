#pragma once

#include "engine/channel.hpp"
#include "engine/exchange.hpp"
#include "engine/executor.hpp"
#include "engine/network.hpp"
#include "engine/store.hpp"

namespace astragal {

struct Services;

/// Everything that a page can ask for: games and seats, the library and workshop, odds and studies.
/// It has no socket, file, thread or clock of its own. Each change to a game is in the Store before
/// any page hears of it, so it needs no orderly end. Any thread may call it.
class Engine {
public:
    /// Opens the games that `store` holds. All three must outlast the engine's use, and no job may
    /// run once it has gone. With no `network`, a request that concerns other devices is rejected.
    Engine(Store& store, Executor& executor, Network* network = nullptr);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// The bearer of the host's requests. It is made once for each store.
    [[nodiscard]] const std::string& host_key() const;

    /// Calls `respond` exactly once, now or from a job, with the answer or the failure.
    void handle(Request request, const Respond& respond);
    /// The most bytes of body that a request may have. It looks at no body, and rejects an unknown
    /// address or a wrong key as `handle` would, so that a stranger's body need never be read.
    [[nodiscard]] std::size_t body_limit(const Request& request) const;

    /// Rejects a token that opens no game.
    [[nodiscard]] Channel connect(std::string_view token) const;

    // For a Store that must fetch any file but a booking before it can be read: the save that a
    // link may read, and the files that a request may.
    [[nodiscard]] std::optional<std::string> save_for(std::string_view token) const;
    [[nodiscard]] std::vector<std::string> files_for(const Request& request) const;
    /// For a Store that others write to, or that can lose a write after taking it. The games of
    /// these files are dropped from memory, and their pages are told `why` and closed.
    void notice_changes(std::span<const std::string> names, const std::string& why);

    /// Frees the memory of each game that nobody has used since the last call.
    void unload_idle_games();
    /// Stops every study, and any that is begun later, so that the Executor can finish soon.
    void stop_studies();

private:
    std::unique_ptr<Services> services_;
};

}  // namespace astragal
