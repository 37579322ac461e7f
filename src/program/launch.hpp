#pragma once

#include "cli/console.hpp"

namespace astragal {

/// Runs the program in a window of its own, as after a double click, and gives the exit code. With
/// no arguments it serves the games and opens the browser. A failure stays until it has been read.
int run_in_own_window(std::vector<std::string> arguments, Console& console);

}  // namespace astragal
