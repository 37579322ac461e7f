#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/invitation.hpp"

namespace astragal {

/// The names by which a browser may reach the server. Refusing others stops a page elsewhere from
/// using a player's browser against it, whether directly or by rebinding a name of its own.
class Addresses {
public:
    /// `listen` is an IP address. Refuses a `public_url` that is not an origin.
    Addresses(const std::string& listen, int port, const std::optional<std::string>& public_url);

    /// "http://127.0.0.1:8217", for the host's own browser.
    [[nodiscard]] const std::string& own_origin() const { return own_origin_; }
    /// The one to put in links.
    [[nodiscard]] const std::string& shared_origin() const { return shared_origin_; }
    /// No other machine can follow a link.
    [[nodiscard]] bool is_local() const { return is_local_; }
    /// The address of the link with this token, and its QR code.
    [[nodiscard]] Invitation invitation(const std::string& token) const;

    /// Rejects a request by its Host and, if it has one, its Origin.
    void check(std::string_view host, std::optional<std::string_view> origin) const;

private:
    std::string own_origin_;
    std::string shared_origin_;
    bool is_local_;
    std::vector<std::string> names_{"localhost"};
};

}  // namespace astragal
