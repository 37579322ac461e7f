#include "platform/network.hpp"

#include <array>

#include "platform/windows/calls.hpp"

// clang-format off: each needs those before it.
#include <ws2tcpip.h>
#include <iphlpapi.h>
// clang-format on

namespace astragal {
namespace {

protocol::AdapterKind kind_of_adapter(const IP_ADAPTER_ADDRESSES& adapter) {
    using enum protocol::AdapterKind;
    // A VPN or a virtual machine's adapter passes for Ethernet, but has no hardware.
    MIB_IF_ROW2 facts{};
    facts.InterfaceLuid = adapter.Luid;
    const bool is_hardware =
        ::GetIfEntry2(&facts) == NO_ERROR && facts.InterfaceAndOperStatusFlags.HardwareInterface;
    // The mobile hotspot is a second, virtual adapter on the same radio.
    if (adapter.IfType == IF_TYPE_IEEE80211) return is_hardware ? wifi : hotspot;
    return is_hardware && adapter.IfType == IF_TYPE_ETHERNET_CSMACD ? wired : other;
}

/// The first is the head of a linked list, and the rest are room for it.
std::vector<IP_ADAPTER_ADDRESSES> adapter_table() {
    constexpr ULONG skipped =
        GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> table;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    for (ULONG bytes = 1U << 15U; result == ERROR_BUFFER_OVERFLOW;) {
        table.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = ::GetAdaptersAddresses(AF_INET, skipped, nullptr, table.data(), &bytes);
    }
    if (result != NO_ERROR) table.clear();
    return table;
}

}  // namespace

std::vector<protocol::Adapter> network_adapters() {
    const std::vector<IP_ADAPTER_ADDRESSES> table = adapter_table();
    std::vector<protocol::Adapter> adapters;
    for (const auto* each = table.empty() ? nullptr : table.data(); each; each = each->Next) {
        if (each->OperStatus != IfOperStatusUp || each->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
            continue;
        for (const auto* place = each->FirstUnicastAddress; place; place = place->Next) {
            std::array<char, INET_ADDRSTRLEN> address{};
            ::inet_ntop(AF_INET,
                        &reinterpret_cast<const sockaddr_in*>(place->Address.lpSockaddr)->sin_addr,
                        address.data(), address.size());
            adapters.push_back(
                {to_utf8(each->FriendlyName), address.data(), kind_of_adapter(*each)});
        }
    }
    return adapters;
}

bool should_reuse_address() {
    return false;
}

}  // namespace astragal
