#pragma once

#include <map>
#include <thread>

#include <boost/json/value.hpp>

#include "server/server.hpp"
#include "support/run.hpp"

namespace astragal::test {

namespace json = boost::json;

using Headers = std::map<std::string, std::string>;

inline std::string text_of(const json::value& value) {
    return std::string(value.as_string());
}

struct Answer {
    int status = 0;
    Headers headers;
    std::string body;

    [[nodiscard]] json::value json() const;
    [[nodiscard]] std::string error() const;
};

/// A game that the server holds, and the host's link to it.
struct Booked {
    std::string id;
    std::string token;
};

/// A server on loopback, with a folder of its own.
class Served {
public:
    explicit Served(std::optional<std::string> public_url = std::nullopt);
    /// On a machine that seems to have these networks, whatever they are when it asks.
    explicit Served(const std::vector<protocol::Adapter>* adapters);
    Served(const Served&) = delete;
    Served& operator=(const Served&) = delete;
    ~Served();

    /// Both keep the folder.
    void stop();
    void start();

    [[nodiscard]] int port() const { return server_->port(); }
    [[nodiscard]] const std::string& host_key() const { return server_->host_key(); }
    [[nodiscard]] std::filesystem::path file(const std::string& name) const {
        return options_.games / name;
    }

    /// `line` is "GET /api/games". A POST with no `key` is nobody's.
    // NOLINTNEXTLINE(modernize-use-nodiscard): some are asked only for their effect.
    Answer ask(const std::string& line, const std::string& key = "", const std::string& body = "",
               Headers headers = {}) const;
    /// Sends bytes as they are, and reads one response.
    [[nodiscard]] Answer send(const std::string& bytes) const;
    /// Throws unless it succeeds.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    json::value as_host(const std::string& line, const std::string& body = "") const;

    /// With seed 1. `scenario` is a name, or a file's text.
    [[nodiscard]] Booked create(const std::string& scenario, const std::string& mode) const;
    /// The token of a link.
    [[nodiscard]] std::string invite(const Booked& game, const std::string& role) const;

    /// Requests and pages connect to this address.
    std::string address = "127.0.0.1";

private:
    Scratch scratch_;
    ServerOptions options_;
    std::unique_ptr<Server> server_;
    std::thread thread_;
};

/// A page's WebSocket. It keeps up with the updates that it has read.
class OpenPage {
public:
    /// Throws if the server will not shake hands. Reads nothing.
    OpenPage(const Served& server, const std::string& token, const Headers& headers = {});
    OpenPage(OpenPage&& other) noexcept;
    OpenPage& operator=(OpenPage&& other) noexcept;
    ~OpenPage();

    void write(const std::string& text);
    /// Throws once the server has closed it.
    json::object read();

    /// Adds an id and, unless it has one, the revision. Gives the reply or the refusal.
    json::object send(json::object message);
    /// Throws if it is refused.
    json::value ask(json::object message);
    /// Why it was refused, or "accepted".
    std::string refusal(json::object message);
    void command(const std::string& text);
    /// Reads what has been published, and lets the computer finish.
    OpenPage& catch_up();

    json::object status;
    json::object step;  ///< The latest.
    std::map<std::string, json::object> units;
    std::string log;
    std::string bytes;  ///< All that it has been sent.

private:
    struct Socket;
    std::unique_ptr<Socket> socket_;
    int last_id_ = 0;
};

json::object order(const std::string& command);

}  // namespace astragal::test
