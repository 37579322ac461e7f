#pragma once

#include <vector>

#include "cli/console.hpp"
#include "cli/invocation.hpp"

namespace astragal {

/// Runs one command line, without the program's name. Gives the exit code: 0 for success, 2 for bad
/// input and 1 for any other failure. `serve` is handed in because it alone needs the server.
int run(std::vector<std::string> arguments, Console& console, CommandHandler serve);

}  // namespace astragal
