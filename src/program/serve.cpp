#include "program/serve.hpp"

#include <cstdlib>
#include <ostream>

#include "cli/print.hpp"
#include "server/server.hpp"

namespace astragal {
namespace {

std::filesystem::path variable(const char* name) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no thread has started.
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path usual_games_folder() {
    if (const auto data = variable("XDG_DATA_HOME"); data.is_absolute())
        return data / "astragal/games";
    if (variable("HOME").empty())
        refuse("HOME is not set, so say where to keep games with --games");
    return variable("HOME") / ".local/share/astragal/games";
}

}  // namespace

void serve_command(const Invocation& call, Console& console) {
    constexpr int highest_port = 65535;
    ServerOptions options{call.has("--games") ? std::filesystem::path(*call.value("--games"))
                                              : usual_games_folder()};
    options.listen = call.value("--listen").value_or(options.listen);
    options.port = static_cast<int>(call.number("--port", 0, highest_port).value_or(options.port));
    options.public_url = call.value("--public-url");

    Server server(options);
    const Addresses& addresses = server.addresses();
    const std::string address = addresses.own_origin() + "/#host=" + server.host_key();
    if (call.has("--json")) {
        print_json(console.out, {{"address", address},
                                 {"links", addresses.shared_origin()},
                                 {"games", options.games.string()}});
    } else {
        *console.out.stream << fmt::format(
            "Open {}\nThat address is the host's own: the page has links for other players.\n{}\n"
            "Games are kept in {}. Stop with Ctrl-C at any time.\n",
            address,
            addresses.is_local()
                ? "Only this machine can connect; for phones and friends add --listen 0.0.0.0."
                : fmt::format("Their links begin {}.", addresses.shared_origin()),
            options.games.string());
    }
    console.out.stream->flush();
    server.run();
}

}  // namespace astragal
