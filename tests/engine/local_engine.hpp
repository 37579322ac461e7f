#pragma once

#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include "engine/engine.hpp"
#include "engine/manual_executor.hpp"
#include "engine/memory_store.hpp"

namespace astragal::test {

namespace json = boost::json;

/// An Engine with no socket, file or thread. Each call runs its jobs to their end.
class LocalEngine {
public:
    LocalEngine() { restart(); }

    /// With a new engine over the same store.
    void restart();

    // NOLINTNEXTLINE(modernize-use-nodiscard): some are asked only for their effect.
    Response ask(Request request);
    /// Throws unless it succeeds.
    json::value answer(Request request);
    json::value as_host(std::string method, std::string path, const json::object& body = {});
    /// With seed 1. Gives the game's summary. `scenario` is a file's text.
    json::value create(const std::string& scenario, json::object form);

    MemoryStore store;
    ManualExecutor executor;
    std::optional<Engine> engine;
};

/// A page that is open on the host's link to a game. It fails the test if it is sent an update
/// that a power cut could undo.
class LocalPage {
public:
    /// What it has been sent.
    struct Seen {
        json::object status;
        json::object progress;
        json::object answer;  ///< The latest reply or refusal.
        std::map<std::string, std::int64_t> strengths;
        std::vector<double> search_progress;
        std::string log;
        bool is_closed = false;
    };

    LocalPage(LocalEngine& local, const json::value& game);

    const Seen* operator->() const { return seen_.get(); }

    /// Adds an id and the revision, and runs no job.
    void post(const json::object& message);
    /// The same, and then runs the jobs. Gives why it was refused, or "accepted".
    std::string act(const json::object& message);
    std::string command(const std::string& text);
    void close();

private:
    LocalEngine* local_;
    std::shared_ptr<Seen> seen_ = std::make_shared<Seen>();
    Channel channel_;
};

std::string string_at(const json::value& object, std::string_view key);

}  // namespace astragal::test
