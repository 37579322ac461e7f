#pragma once

#include <functional>
#include <memory>

namespace astragal {

/// It must not throw.
using Job = std::function<void()>;

/// Runs the jobs that it is given one at a time, in order, on some other thread.
using Strand = std::function<void(Job)>;

/// Threads for work that must stay off the I/O thread.
class Workers {
public:
    Workers(std::size_t threads, std::size_t most_waiting);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// Rejects the job if too many are waiting.
    void post(Job job);
    /// Its callers limit their own jobs.
    [[nodiscard]] Strand strand();
    /// Returns when every job has run.
    void finish();

private:
    struct Pool;
    std::unique_ptr<Pool> pool_;
};

}  // namespace astragal
