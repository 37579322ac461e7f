#include "program/serve.hpp"

#include <ostream>
#include <thread>

#include "cli/print.hpp"
#include "platform/file_store.hpp"
#include "platform/paths.hpp"
#include "server/server.hpp"

namespace astragal {
namespace {

ServerOptions options_for(const Invocation& call) {
    constexpr int highest_port = 65535;
    ServerOptions options{call.games_folder()};
    options.listen = call.value("--listen").value_or(options.listen);
    options.port = static_cast<int>(call.number("--port", 0, highest_port).value_or(options.port));
    options.public_url = call.value("--public-url");
    // A proxy is set up for one port.
    options.may_change_port = call.has("--open") && !call.has("--port") && !options.public_url;
    return options;
}

void announce(const Server& server, const ServerOptions& options, const Invocation& call,
              Console& console) {
    const Addresses& addresses = server.addresses();
    if (call.has("--json")) {
        print_json(console.out, {{"address", server.host_address()},
                                 {"links", addresses.shared_origin()},
                                 {"games", to_text(options.games)}});
    } else {
        *console.out.stream << fmt::format(
            "Open {}\nThat address is the host's own: the page has links for other players.\n{}\n"
            "Games are kept in {}.\n"
            "Leave this window open while you play. To stop, close it or press Ctrl-C.\n",
            server.host_address(),
            addresses.is_local() ? "Only this machine can connect, until you open the table to the "
                                   "Wi-Fi on that page."
                                 : fmt::format("Their links begin {}.", addresses.shared_origin()),
            to_text(options.games));
    }
    console.out.stream->flush();
    if (options.may_change_port && server.port() != options.port) {
        *console.err.stream << fmt::format(
            "astragal: warning: another program has port {0}, so this is on {1}. Your games and "
            "your library are all here.\n",
            options.port, server.port());
    }
}

/// Opens the page of the server that holds the folder. False if it has not said where that is.
bool open_running(const ServerOptions& options, const Invocation& call, Console& console) {
    // After two quick double clicks, the other is still starting.
    constexpr std::chrono::milliseconds pause{250};
    std::optional<std::string> address;
    for (int tries_left = 40; !address && tries_left > 0; --tries_left) {
        std::this_thread::sleep_for(pause);
        address = host_address_in(options.games);
    }
    if (!address) return false;
    if (!console.open_page(*address))
        refuse("Astragal is running already, but no browser would start. Open {}", *address);
    if (call.has("--json")) {
        print_json(console.out, {{"address", *address}, {"games", to_text(options.games)}});
    } else {
        *console.out.stream << fmt::format("Astragal is running already, at {}\n", *address);
    }
    return true;
}

}  // namespace

void serve_command(const Invocation& call, Console& console) {
    const ServerOptions options = options_for(call);
    try {
        Server server(options);
        announce(server, options, call, console);
        if (call.has("--open") && !console.open_page(server.host_address()))
            *console.err.stream
                << "astragal: warning: no browser would start, so open that address yourself\n";
        server.run();
    } catch (const FolderInUse&) {
        if (!call.has("--open") || !open_running(options, call, console)) throw;
    }
}

}  // namespace astragal
