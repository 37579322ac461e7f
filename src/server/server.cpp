#include "server/server.hpp"

#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <sys/resource.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "engine/limits.hpp"
#include "server/file_store.hpp"
#include "server/http/connection.hpp"
#include "server/thread_executor.hpp"

namespace astragal {
namespace {

namespace asio = boost::asio;
using asio::use_awaitable;
using asio::ip::tcp;

/// The usual 1,024 would not hold the limits on connections and games.
void allow_more_files() {
    rlimit files{};
    if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    const rlim_t wanted = 2 * (limits::connections + limits::games);
    files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, wanted));
    ::setrlimit(RLIMIT_NOFILE, &files);
}

tcp::acceptor listen_by(asio::io_context& io, const ServerOptions& options) {
    boost::system::error_code error;
    const auto address = asio::ip::make_address(
        same_name(options.listen, "localhost") ? "127.0.0.1" : options.listen, error);
    if (error) {
        refuse("--listen: {} is not an IP address; 0.0.0.0 stands for all of this machine's",
               in_quotes(options.listen));
    }
    try {
        return {io, tcp::endpoint(address, static_cast<asio::ip::port_type>(options.port))};
    } catch (const boost::system::system_error& failure) {
        refuse("cannot listen on {} port {}: {}; see --listen and --port", options.listen,
               options.port, failure.code().message());
    }
}

}  // namespace

class Server::Parts {
public:
    explicit Parts(const ServerOptions& options)
        : store(options.games),
          engine(store, executor,
                 [this](const std::string& token) { return addresses.invitation(token); }),
          acceptor(listen_by(io, options)),
          addresses(acceptor.local_endpoint().address().to_string(),
                    acceptor.local_endpoint().port(), options.public_url) {}

    asio::awaitable<void> accept() {
        constexpr std::chrono::milliseconds pause{100};
        for (asio::steady_timer timer(io);;) {
            boost::system::error_code error;
            tcp::socket socket =
                co_await acceptor.async_accept(asio::redirect_error(use_awaitable, error));
            if (error) {
                // Out of files, most likely, until some connection ends.
                timer.expires_after(pause);
                co_await timer.async_wait(use_awaitable);
                continue;
            }
            std::ignore = socket.set_option(tcp::no_delay(true), error);
            const bool is_surplus = ++connections > limits::connections;
            asio::co_spawn(io, run_connection(std::move(socket), engine, addresses, is_surplus),
                           [this](const std::exception_ptr& /*client_went*/) { --connections; });
        }
    }

    asio::awaitable<void> unload_idle_games() {
        for (asio::steady_timer timer(io);;) {
            timer.expires_after(limits::idle_game);
            co_await timer.async_wait(use_awaitable);
            engine.unload_idle_games();
        }
    }

    // Connections hold rooms, and rooms hold strands and saves, so they must go in that order.
    FileStore store;
    ThreadExecutor executor;
    Engine engine;
    asio::io_context io{1};
    tcp::acceptor acceptor;
    Addresses addresses;
    std::size_t connections = 0;
};

Server::Server(const ServerOptions& options) : parts_(std::make_unique<Parts>(options)) {
    allow_more_files();
}

Server::~Server() {
    parts_->engine.stop_studies();
    parts_->executor.finish();
}

const Addresses& Server::addresses() const {
    return parts_->addresses;
}

const std::string& Server::host_key() const {
    return parts_->engine.host_key();
}

void Server::run() {
    asio::co_spawn(parts_->io, parts_->accept(), asio::detached);
    asio::co_spawn(parts_->io, parts_->unload_idle_games(), asio::detached);
    parts_->io.run();
}

void Server::stop() {
    parts_->io.stop();
}

}  // namespace astragal
