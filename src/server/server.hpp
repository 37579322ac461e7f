#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "platform/network.hpp"
#include "server/http/addresses.hpp"

namespace astragal {

inline constexpr int usual_port = 8217;

struct ServerOptions {
    std::filesystem::path games;
    std::string listen = "127.0.0.1";
    int port = usual_port;         ///< With 0, any that is free.
    bool may_change_port = false;  ///< If that one is taken.
    std::optional<std::string> public_url{};
    std::function<std::vector<protocol::Adapter>()> list_adapters = network_adapters;
};

/// Serves the pages, and an Engine that keeps its games in a folder, over HTTP and WebSockets. It
/// needs no orderly end: kill it at any moment and nothing is lost.
class Server {
public:
    /// Refuses options that it cannot listen by, and throws FolderInUse.
    explicit Server(const ServerOptions& options);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    [[nodiscard]] const Addresses& addresses() const;
    [[nodiscard]] const std::string& host_key() const;
    [[nodiscard]] int port() const;
    /// What the host opens on this machine. It holds his key.
    [[nodiscard]] std::string host_address() const;

    /// Makes the caller's thread the I/O thread, until another calls `stop`.
    void run();
    void stop();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

/// The host's address at the server that is using a games folder. Nothing if it has not said yet.
std::optional<std::string> host_address_in(const std::filesystem::path& games);

}  // namespace astragal
