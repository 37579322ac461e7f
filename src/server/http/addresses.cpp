#include "server/http/addresses.hpp"

#include <algorithm>
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/host_name.hpp>

#include "base/text.hpp"
#include "engine/rejection.hpp"

namespace astragal {
namespace {

namespace ip = boost::asio::ip;

std::string lower(std::string_view text) {
    return boost::to_lower_copy(std::string(text), std::locale::classic());
}

/// "example.org" of "example.org:80", and "::1" of "[::1]:80".
std::string_view name_in(std::string_view host) {
    if (host.starts_with('[')) return host.substr(1, host.find(']') - 1);
    return host.substr(0, host.find(':'));
}

bool is_ip_address(std::string_view name) {
    boost::system::error_code error;
    ip::make_address(name, error);
    return !error;
}

/// As a browser would send it.
std::string origin_in(std::string_view url) {
    std::string origin = lower(trimmed(url));
    if (origin.ends_with('/')) origin.pop_back();
    for (const auto& [scheme, port] : {std::pair{"https://", ":443"}, {"http://", ":80"}}) {
        if (!origin.starts_with(scheme)) continue;
        if (origin.ends_with(port)) origin.erase(origin.rfind(':'));
        const std::string host = origin.substr(std::string_view(scheme).size());
        constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-._:[]";
        if (!host.empty() && host.find_first_not_of(allowed) == std::string::npos) return origin;
    }
    refuse("--public-url: {} is not an origin with no path, such as https://games.example.org",
           in_quotes(url));
}

}  // namespace

std::string origin_of(const std::string& address, int port) {
    const bool is_v6 = address.find(':') != std::string::npos;
    return fmt::format(fmt::runtime(is_v6 ? "http://[{}]:{}" : "http://{}:{}"), address, port);
}

Addresses::Addresses(const std::string& listen, int port,
                     std::span<const protocol::Adapter> adapters,
                     const std::optional<std::string>& public_url) {
    ip::address own = ip::make_address(listen);
    ip::address shared = own;
    if (own.is_unspecified()) {
        own = ip::address_v4::loopback();
        shared = adapters.empty() ? own : ip::make_address(adapters.front().address);
    }
    own_origin_ = origin_of(own.to_string(), port);
    shared_origin_ = public_url ? origin_in(*public_url) : origin_of(shared.to_string(), port);
    is_local_ = !public_url && shared.is_loopback();

    if (public_url) names_.emplace_back(name_in(split(shared_origin_, "/").back()));
    if (!shared.is_loopback()) {
        const std::string machine = lower(ip::host_name());
        names_.insert(names_.end(), {machine, machine + ".local"});
    }
}

void Addresses::check(std::string_view host, std::optional<std::string_view> origin) const {
    // An IP address cannot be rebound, so any will do.
    const std::string name = lower(name_in(host));
    if (!is_ip_address(name) && std::ranges::count(names_, name) == 0) {
        throw Rejection(HttpStatus::forbidden,
                        fmt::format("Astragal does not answer to {}; give that address with "
                                    "--public-url",
                                    in_quotes(host)));
    }
    if (origin && lower(*origin) != "http://" + lower(host) && lower(*origin) != shared_origin_) {
        throw Rejection(HttpStatus::forbidden,
                        fmt::format("pages from {} may not use this Astragal; if it is yours, give "
                                    "it with --public-url",
                                    in_quotes(*origin)));
    }
}

}  // namespace astragal
