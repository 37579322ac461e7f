#pragma once

#include <deque>

#include "engine/scheduler.hpp"
#include "engine/studies/study_job.hpp"

namespace astragal {

/// Runs studies one at a time, and keeps the latest in memory. Any thread may call it.
class StudyQueue {
public:
    StudyQueue(Scheduler& scheduler, Queue queue) : scheduler_(&scheduler), queue_(queue) {}

    /// Refuses a faulty one, or one of too many games. Rejects one if too many are waiting.
    std::shared_ptr<StudyJob> begin(const brief::Study& brief);
    /// Null if there is none.
    [[nodiscard]] std::shared_ptr<StudyJob> find(std::string_view token) const;
    /// The latest first.
    [[nodiscard]] std::deque<std::shared_ptr<StudyJob>> jobs() const;
    /// Stops them all, and any that is begun later.
    void stop();

private:
    Scheduler* scheduler_;
    Queue queue_;
    mutable std::mutex mutex_;
    std::deque<std::shared_ptr<StudyJob>> jobs_;
    bool is_stopped_ = false;
};

}  // namespace astragal
