#include "server/listener.hpp"

#include <boost/asio/bind_cancellation_slot.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "platform/network.hpp"

namespace astragal {
namespace {

namespace asio = boost::asio;
using asio::use_awaitable;
using asio::ip::tcp;

tcp::acceptor listen_on(asio::io_context& io, const asio::ip::address& address, int port) {
    const tcp::endpoint endpoint(address, static_cast<asio::ip::port_type>(port));
    return {io, endpoint, should_reuse_address()};
}

/// A browser keeps a page's data by its port. So the next few are tried in order, which is likely
/// to find the same one each time.
tcp::acceptor listen_near(asio::io_context& io, const asio::ip::address& address, int port) {
    constexpr int tries = 10;
    for (int next = port; next < port + tries; ++next) {
        try {
            return listen_on(io, address, next);
        } catch (const boost::system::system_error&) {
            continue;
        }
    }
    return listen_on(io, address, 0);
}

}  // namespace

Listener::Listener(tcp::acceptor acceptor, Serve serve)
    : acceptor_(std::move(acceptor)),
      address_(acceptor_.local_endpoint().address()),
      port_(acceptor_.local_endpoint().port()),
      serve_(std::move(serve)) {}

std::shared_ptr<Listener> Listener::start(asio::io_context& io, const asio::ip::address& address,
                                          int port, bool may_change_port, Serve serve) {
    std::shared_ptr<Listener> listener(new Listener(
        may_change_port ? listen_near(io, address, port) : listen_on(io, address, port),
        std::move(serve)));
    asio::co_spawn(io, run(listener), asio::detached);
    return listener;
}

void Listener::close() {
    acceptor_.close();
}

asio::awaitable<void> Listener::run(std::shared_ptr<Listener> self) {
    constexpr std::chrono::milliseconds pause{100};
    asio::steady_timer timer(self->acceptor_.get_executor());
    while (self->acceptor_.is_open()) {
        boost::system::error_code error;
        tcp::socket socket =
            co_await self->acceptor_.async_accept(asio::redirect_error(use_awaitable, error));
        if (!error) {
            self->admit(std::move(socket));
            continue;
        }
        // It has been closed, or else is out of files until some connection ends.
        timer.expires_after(pause);
        co_await timer.async_wait(use_awaitable);
    }
    // Again and again, since a connection may take one cancellation for an error and go on.
    while (!self->connections_.empty()) {
        for (asio::cancellation_signal& connection : self->connections_)
            connection.emit(asio::cancellation_type::terminal);
        timer.expires_after(pause);
        co_await timer.async_wait(use_awaitable);
    }
}

void Listener::admit(tcp::socket socket) {
    boost::system::error_code gone;
    std::ignore = socket.set_option(tcp::no_delay(true), gone);
    if (socket.remote_endpoint(gone).address() != address_ && !gone) has_had_visitor_ = true;
    const auto place = connections_.emplace(connections_.end());
    auto forget = [self = shared_from_this(), place](const std::exception_ptr& /*client_went*/) {
        // Later, since the signal holds part of what is calling this.
        asio::post(self->acceptor_.get_executor(),
                   [self, place] { self->connections_.erase(place); });
    };
    asio::co_spawn(acceptor_.get_executor(), serve_(std::move(socket)),
                   asio::bind_cancellation_slot(place->slot(), std::move(forget)));
}

}  // namespace astragal
