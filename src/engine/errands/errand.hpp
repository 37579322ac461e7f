#pragma once

#include "engine/exchange.hpp"
#include "lab/batch_runner.hpp"
#include "odds/estimate.hpp"

namespace astragal {

/// Work that may take seconds or minutes. Its brief says all that is needed, so it can be done on
/// another thread, or by a web worker that shares no memory with the engine.
struct Errand {
    std::string brief;
    /// Given the answer, or the failure.
    Respond done;
    /// Asked as its turn comes. If it gives false, the errand is dropped and `done` is not called.
    std::function<bool()> begin = [] { return true; };
    /// Told how many games are finished. Once it gives false, the errand answers with what it has.
    BatchRunner::Watcher watch = [](std::int64_t /*games*/) { return true; };
};

/// Offered a way to make the answer that an errand would give if it were stopped there and then.
using Interim = std::function<void(const std::function<Response()>&)>;

/// Does what a brief says, with no engine and no store. It does not throw. `interim` is for a
/// runner that cannot be asked to stop, but only be ended. `now` cuts a slow estimate short.
Response run_errand(std::string_view brief, const RunInParallel& parallel,
                    const BatchRunner::Watcher& watch, const Interim& interim = {},
                    const TimeSource& now = {});

}  // namespace astragal
