#include "server/server.hpp"

#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "base/names.hpp"
#include "base/text.hpp"
#include "engine/limits.hpp"
#include "platform/file_store.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "platform/read_file.hpp"
#include "server/http/connection.hpp"
#include "server/local_network.hpp"
#include "server/thread_executor.hpp"

namespace astragal {
namespace {

namespace asio = boost::asio;
using asio::use_awaitable;
using asio::ip::tcp;

/// In the games folder. By this a second Astragal finds the first.
constexpr const char* address_file = "host.address";

/// Takes the folder, and with it the last server's address, which may be another program's by now.
FileStore take_folder(const std::filesystem::path& games) {
    FileStore store(games);
    std::error_code absent;
    std::filesystem::remove(games / address_file, absent);
    return store;
}

}  // namespace

class Server::Parts {
public:
    explicit Parts(const ServerOptions& options)
        : store(take_folder(options.games)),
          engine(store, executor, &network),
          listener(listen_by(options)),
          addresses(listener->address().to_string(), listener->port(), ranked_adapters(options),
                    options.public_url),
          network(options, addresses, options.public_url || !listener->address().is_loopback(),
                  [this](const asio::ip::address& address) {
                      return listen(address, listener->port(), true);
                  }) {}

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
    std::size_t connections = 0;
    asio::io_context io{1};
    std::shared_ptr<Listener> listener;
    Addresses addresses;
    LocalNetwork network;

private:
    std::shared_ptr<Listener> listen_by(const ServerOptions& options) {
        boost::system::error_code error;
        const auto address = asio::ip::make_address(
            same_name(options.listen, "localhost") ? "127.0.0.1" : options.listen, error);
        if (error) {
            refuse("--listen: {} is not an IP address; 0.0.0.0 stands for all of this machine's",
                   in_quotes(options.listen));
        }
        try {
            return listen(address, options.port, options.may_change_port);
        } catch (const boost::system::system_error& failure) {
            refuse("cannot listen on {} port {}: {}; see --listen and --port", options.listen,
                   options.port, failure.code().message());
        }
    }

    std::shared_ptr<Listener> listen(const asio::ip::address& address, int port,
                                     bool may_change_port) {
        return Listener::start(io, address, port, may_change_port,
                               [this](tcp::socket socket) { return serve(std::move(socket)); });
    }

    asio::awaitable<void> serve(tcp::socket socket) {
        const bool is_surplus = ++connections > limits::connections;
        const auto leave = [](std::size_t* count) { --*count; };
        const std::unique_ptr<std::size_t, decltype(leave)> counted(&connections, leave);
        co_await run_connection(std::move(socket), engine, addresses, is_surplus);
    }
};

Server::Server(const ServerOptions& options) : parts_(std::make_unique<Parts>(options)) {
    // The usual 1,024 would not hold the limits on connections and games.
    allow_open_files(2 * (limits::connections + limits::games));
    return_freed_memory();
    try {
        parts_->store.write(address_file, host_address() + '\n');
    } catch (const std::system_error&) {
        // On a full disk the host can still download his games.
        return;
    }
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

int Server::port() const {
    return parts_->listener->port();
}

std::string Server::host_address() const {
    return addresses().own_origin() + "/#host=" + host_key();
}

void Server::run() {
    asio::co_spawn(parts_->io, parts_->unload_idle_games(), asio::detached);
    parts_->io.run();
}

void Server::stop() {
    parts_->io.stop();
}

std::optional<std::string> host_address_in(const std::filesystem::path& games) try {
    const std::string address(trimmed(read_file(to_text(games / address_file), 1).text));
    // The system would open a program as readily as a page.
    return address.starts_with("http://") ? std::optional(address) : std::nullopt;
} catch (const InputError&) {
    return std::nullopt;
}

}  // namespace astragal
