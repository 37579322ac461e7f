#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>

#include "lab/parallel.hpp"

namespace astragal {

/// The system has refused to start a thread.
struct NoThread : std::runtime_error {
    NoThread() : std::runtime_error("cannot start a thread; there may not be enough memory") {}
};

/// One for each core.
int usual_threads();

/// No more of them than leave room to work in so many bytes of address space, and at least one.
int threads_that_fit(int threads, std::optional<std::uint64_t> bytes);

/// Starts at most so many threads each time that it is called.
RunInParallel on_threads(int threads);

}  // namespace astragal
