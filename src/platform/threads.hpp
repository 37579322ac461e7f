#pragma once

#include "lab/parallel.hpp"

namespace astragal {

/// One for each core.
int usual_threads();

/// Starts at most so many threads each time that it is called.
RunInParallel on_threads(int threads);

}  // namespace astragal
