#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/described.hpp"
#include "base/enums.hpp"

// How other devices reach the server.

namespace astragal::protocol {

struct Invitation {
    std::string url;
    std::vector<std::string> code;  ///< The rows of its QR code, as "1" and "0", with no margin.
    /// The server takes connections from this machine alone, so the link is of no use elsewhere.
    bool is_local = false;
};
BOOST_DESCRIBE_STRUCT(Invitation, (), (url, code, is_local))

/// The likeliest to have phones on it comes first. A `hotspot` is this machine's own. A VPN, a
/// virtual machine's network or one that gave this machine no address is `other`.
enum class AdapterKind : std::uint8_t { hotspot, wifi, wired, other };
BOOST_DESCRIBE_ENUM(AdapterKind, hotspot, wifi, wired, other)

/// This machine's place on one network.
struct Adapter {
    std::string name;  ///< The system's own.
    std::string address;
    AdapterKind kind{};
};
BOOST_DESCRIBE_STRUCT(Adapter, (), (name, address, kind))

struct NetworkChoice {
    std::string address;  ///< That of an Adapter.
};
BOOST_DESCRIBE_STRUCT(NetworkChoice, (), (address))

struct NetworkStatus {
    std::vector<Adapter> adapters;  ///< In the order of their kinds.
    /// The address that the host has opened. If no adapter has it, the machine has left that
    /// network.
    std::optional<std::string> opened;
    bool has_had_visitor = false;  ///< Another machine has connected since it was opened.
    bool is_fixed = false;         ///< By --listen or --public-url, so a page cannot change it.
    Invitation host;               ///< Makes whoever follows it the host.
};
BOOST_DESCRIBE_STRUCT(NetworkStatus, (), (adapters, opened, has_had_visitor, is_fixed, host))

}  // namespace astragal::protocol
