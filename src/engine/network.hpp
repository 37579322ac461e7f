#pragma once

#include <string>

#include "protocol/network.hpp"

namespace astragal {

/// How other devices reach an Engine. Any thread may ask for an invitation. The rest is called only
/// from within Engine::handle.
class Network {
public:
    virtual ~Network() = default;

    /// For a page that a secret opens: "/game/TOKEN".
    [[nodiscard]] virtual protocol::Invitation invitation(const std::string& page) const = 0;
    [[nodiscard]] virtual protocol::NetworkStatus status(const std::string& host_key) const = 0;
    /// If so, a link goes to nobody: the device itself is passed round the table.
    [[nodiscard]] virtual bool is_one_device() const { return false; }

    /// Lets devices connect at an adapter's address, in place of any that was open. If it is
    /// refused, nothing has changed.
    virtual void open(const std::string& address) = 0;
    /// Cuts off the devices that `open` let in.
    virtual void close() = 0;
};

}  // namespace astragal
