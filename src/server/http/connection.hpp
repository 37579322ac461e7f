#pragma once

#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "engine/engine.hpp"
#include "server/http/addresses.hpp"

namespace astragal {

/// Serves one client's requests, or its WebSocket, until it goes or breaks a limit. One that
/// `is_surplus` is only told so.
boost::asio::awaitable<void> run_connection(boost::asio::ip::tcp::socket socket, Engine& engine,
                                            const Addresses& addresses, bool is_surplus);

}  // namespace astragal
