#include "platform/network.hpp"

#include <array>
#include <memory>
#include <string_view>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

namespace astragal {
namespace {

/// A name is all that every system tells of an adapter. On macOS the Wi-Fi is `en0`.
protocol::AdapterKind kind_of_adapter(std::string_view name) {
    using enum protocol::AdapterKind;
    if (name.starts_with("wl")) return wifi;
    const bool is_wired =
        name.starts_with("en") || name.starts_with("eth") || name.starts_with("usb");
    return is_wired ? wired : other;
}

}  // namespace

std::vector<protocol::Adapter> network_adapters() {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
    std::vector<protocol::Adapter> adapters;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        if ((each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) continue;
        std::array<char, INET_ADDRSTRLEN> address{};
        ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr,
                    address.data(), address.size());
        adapters.push_back({each->ifa_name, address.data(), kind_of_adapter(each->ifa_name)});
    }
    return adapters;
}

bool should_reuse_address() {
    return true;
}

}  // namespace astragal
