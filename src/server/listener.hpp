#pragma once

#include <functional>
#include <list>
#include <memory>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/cancellation_signal.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace astragal {

/// Accepts connections at one address, and can end them all. It is for the I/O thread alone.
class Listener : public std::enable_shared_from_this<Listener> {
public:
    using Serve = std::function<boost::asio::awaitable<void>(boost::asio::ip::tcp::socket)>;

    /// Listens on `port`, or if it `may_change_port` on the first that is free. Connections are
    /// served once `io` runs. Throws a boost::system::system_error if it cannot.
    static std::shared_ptr<Listener> start(boost::asio::io_context& io,
                                           const boost::asio::ip::address& address, int port,
                                           bool may_change_port, Serve serve);

    [[nodiscard]] const boost::asio::ip::address& address() const { return address_; }
    [[nodiscard]] int port() const { return port_; }
    /// Whether a connection has come from any other address than its own.
    [[nodiscard]] bool has_had_visitor() const { return has_had_visitor_; }

    /// Accepts no more. Those that it has accepted are ended a moment later, so that the one which
    /// asked for this can be answered.
    void close();

private:
    Listener(boost::asio::ip::tcp::acceptor acceptor, Serve serve);

    static boost::asio::awaitable<void> run(std::shared_ptr<Listener> self);
    void admit(boost::asio::ip::tcp::socket socket);

    boost::asio::ip::tcp::acceptor acceptor_;
    boost::asio::ip::address address_;
    int port_;
    Serve serve_;
    std::list<boost::asio::cancellation_signal> connections_;
    bool has_had_visitor_ = false;
};

}  // namespace astragal
