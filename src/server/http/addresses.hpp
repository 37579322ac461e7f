#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/network.hpp"

namespace astragal {

/// "http://192.168.1.5:8217", of an IP address and a port.
std::string origin_of(const std::string& address, int port);

/// The names by which a browser may reach the server. Refusing others stops a page elsewhere from
/// using a player's browser against it, whether directly or by rebinding a name of its own.
class Addresses {
public:
    /// `listen` is an IP address. If it stands for all of them, links lead to the first of
    /// `adapters`. Refuses a `public_url` that is not an origin.
    Addresses(const std::string& listen, int port, std::span<const protocol::Adapter> adapters,
              const std::optional<std::string>& public_url);

    /// "http://127.0.0.1:8217", for the host's own browser.
    [[nodiscard]] const std::string& own_origin() const { return own_origin_; }
    /// The one to put in links.
    [[nodiscard]] const std::string& shared_origin() const { return shared_origin_; }
    /// No other machine can follow a link.
    [[nodiscard]] bool is_local() const { return is_local_; }

    /// Rejects a request by its Host and, if it has one, its Origin.
    void check(std::string_view host, std::optional<std::string_view> origin) const;

private:
    std::string own_origin_;
    std::string shared_origin_;
    bool is_local_;
    std::vector<std::string> names_{"localhost"};
};

}  // namespace astragal
