#pragma once

#include <array>
#include <atomic>

#include "engine/fair_queue.hpp"

namespace astragal {

/// Posts jobs to an Executor, and limits how many may wait in each queue. Any thread may call it.
class Scheduler {
public:
    explicit Scheduler(Executor& executor) : executor_(&executor) {}

    [[nodiscard]] Executor& executor() const { return *executor_; }

    // Each rejects the work if too much is waiting.
    void post(Queue queue, Job job);
    void send(Queue queue, Errand errand);
    /// For a queue that is open to many. Each asker has a limit of his own, and they take turns.
    void post_in_turn(Queue queue, const std::string& asker, Job job);

private:
    /// Counts one more as waiting, and gives the count.
    std::atomic<std::size_t>& admit(Queue queue);

    Executor* executor_;
    std::array<std::atomic<std::size_t>, queue_count> waiting_{};
    std::array<FairQueue, queue_count> turns_;
};

}  // namespace astragal
