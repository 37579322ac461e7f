#pragma once

#include <cstdint>
#include <functional>

namespace astragal {

/// Runs up to `copies` of `work` at once on other threads, and calls `poll` ten times a second on
/// the caller's. It returns when all have ended, and passes on an exception from any of them.
using RunInParallel = std::function<void(std::int64_t copies, const std::function<void()>& work,
                                         const std::function<void()>& poll)>;

}  // namespace astragal
