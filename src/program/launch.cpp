#include "program/launch.hpp"

#include "cli/cli.hpp"
#include "program/serve.hpp"

namespace astragal {

int run_in_own_window(std::vector<std::string> arguments, Console& console) {
    // Another program that starts this one may give it a hidden window, where nobody would answer.
    const bool is_watched = console.out.is_terminal && console.err.is_terminal;
    if (is_watched && arguments.empty()) arguments = {"serve", "--open"};
    const int code = run(std::move(arguments), console, serve_command);
    if (is_watched && code != 0) console.read_line("Press Enter to close this window. ");
    return code;
}

}  // namespace astragal
