#pragma once

#include <deque>

#include "engine/scheduler.hpp"
#include "engine/studies/study_job.hpp"

namespace astragal {

/// Runs studies one at a time, and keeps the latest in memory unless an archive has them. Any
/// thread may call it.
class StudyQueue {
public:
    /// Each study that ends with findings goes into `archive`, if there is one.
    StudyQueue(Scheduler& scheduler, Queue queue, StudyArchive* archive = nullptr)
        : scheduler_(&scheduler), queue_(queue), archive_(archive) {}

    /// Refuses a faulty one, or one of too many games. Rejects one if too many are waiting or kept.
    std::shared_ptr<StudyJob> begin(const brief::Study& brief);
    /// Null if there is none.
    [[nodiscard]] std::shared_ptr<StudyJob> find(std::string_view token);
    /// The latest first. It forgets any that the archive has taken.
    std::deque<std::shared_ptr<StudyJob>> jobs();
    /// Stops them all, and any that is begun later.
    void stop();

private:
    Scheduler* scheduler_;
    Queue queue_;
    StudyArchive* archive_;
    std::mutex mutex_;
    std::deque<std::shared_ptr<StudyJob>> jobs_;
    bool is_stopped_ = false;
};

}  // namespace astragal
