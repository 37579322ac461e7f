#pragma once

#include <mutex>

#include "engine/network.hpp"
#include "server/listener.hpp"
#include "server/server.hpp"

namespace astragal {

/// This machine's networks, the likeliest to have phones on it first.
std::vector<protocol::Adapter> ranked_adapters(const ServerOptions& options);

/// Opens a server that is on loopback to one network, with a second listener. Its other networks,
/// such as a VPN, stay shut out.
class LocalNetwork final : public Network {
public:
    using Listen = std::function<std::shared_ptr<Listener>(const boost::asio::ip::address&)>;

    /// `is_fixed` if the options have settled who can connect. `addresses` must outlast it.
    LocalNetwork(ServerOptions options, const Addresses& addresses, bool is_fixed, Listen listen);

    [[nodiscard]] protocol::Invitation invitation(const std::string& page) const override;
    [[nodiscard]] protocol::NetworkStatus status(const std::string& host_key) const override;
    void open(const std::string& address) override;
    void close() override;

private:
    [[nodiscard]] protocol::Invitation link_to(const std::string& fragment) const;
    void require_changeable() const;
    /// Closes the one that it had. Null leaves none.
    void replace_listener(std::shared_ptr<Listener> listener);

    ServerOptions options_;
    const Addresses* addresses_;
    bool is_fixed_;
    Listen listen_;
    /// The I/O thread holds this to change the listener, and the others to read its address.
    mutable std::mutex mutex_;
    std::shared_ptr<Listener> listener_;
};

}  // namespace astragal
