#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "server/http/addresses.hpp"

namespace astragal {

struct ServerOptions {
    std::filesystem::path games;
    std::string listen = "127.0.0.1";
    int port = 8217;  ///< With 0, any that is free.
    std::optional<std::string> public_url{};
};

/// Serves the pages, and an Engine that keeps its games in a folder, over HTTP and WebSockets. It
/// needs no orderly end: kill it at any moment and nothing is lost.
class Server {
public:
    /// Refuses options that it cannot listen by.
    explicit Server(const ServerOptions& options);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    [[nodiscard]] const Addresses& addresses() const;
    [[nodiscard]] const std::string& host_key() const;

    /// Makes the caller's thread the I/O thread, until another calls `stop`.
    void run();
    void stop();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace astragal
