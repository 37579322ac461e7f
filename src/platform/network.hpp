#pragma once

#include <vector>

#include "protocol/network.hpp"

namespace astragal {

/// Each IPv4 address by which this machine has joined a network, in the system's own order.
std::vector<protocol::Adapter> network_adapters();

/// Whether a server needs SO_REUSEADDR to take its port again just after a restart. Windows does
/// not, and there the option would let it take a port on which another program is listening.
bool should_reuse_address();

}  // namespace astragal
