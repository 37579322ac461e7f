#pragma once

#include "cli/invocation.hpp"

namespace astragal {

/// `astragal serve`: the one place where the command line meets the server.
void serve_command(const Invocation& call, Console& console);

}  // namespace astragal
