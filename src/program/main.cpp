#include "cli/cli.hpp"
#include "platform/process.hpp"
#include "program/launch.hpp"
#include "program/serve.hpp"

int main(int argc, char** argv) {
    using namespace astragal;
    std::vector<std::string> arguments = start_process(argc, argv);
    Console console = standard_console();
    return has_own_window() ? run_in_own_window(std::move(arguments), console)
                            : run(std::move(arguments), console, serve_command);
}
