#pragma once

#include <memory>

#include "engine/executor.hpp"

namespace astragal {

/// Gives the games, and each Queue, a pool of threads of their own.
class ThreadExecutor final : public Executor {
public:
    ThreadExecutor();
    ThreadExecutor(const ThreadExecutor&) = delete;
    ThreadExecutor& operator=(const ThreadExecutor&) = delete;
    ~ThreadExecutor() override;

    void post(Queue queue, Job job) override;
    void send(Queue queue, Errand errand) override;
    [[nodiscard]] Strand make_strand() override;
    [[nodiscard]] Time now() const override;

    /// Waits for the jobs that have been posted. None runs after it has returned.
    void finish();

private:
    struct Pools;
    std::unique_ptr<Pools> pools_;
};

}  // namespace astragal
