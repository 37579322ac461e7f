#include <clocale>
#include <csignal>
#include <tuple>

#include "cli/cli.hpp"
#include "program/serve.hpp"

int main(int argc, char** argv) {
    // A file that outgrows its quota should fail a write, not kill the program.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no thread has started. libedit needs it for UTF-8.
    std::ignore = std::setlocale(LC_CTYPE, "");
    astragal::Console console = astragal::standard_console();
    return astragal::run({argv + 1, argv + argc}, console, astragal::serve_command);
}
