#pragma once

#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "engine/channel.hpp"
#include "server/http/awaiting.hpp"

namespace astragal {

inline constexpr std::string_view socket_path = "/api/table/socket";

using Upgrade = boost::beast::http::request<boost::beast::http::empty_body>;

/// A page cannot set a header on a WebSocket, so it offers its token as a second subprotocol.
std::string token_in(const Upgrade& request);

/// Carries messages between a page and the engine until either has done.
asio::awaitable<void> run_socket(boost::beast::tcp_stream stream, Upgrade request, Channel channel);

}  // namespace astragal
