#include "engine/studies/study_queue.hpp"

#include "engine/limits.hpp"
#include "engine/secrets.hpp"

namespace astragal {

std::shared_ptr<StudyJob> StudyQueue::begin(Study study) {
    if (study.likely_games > limits::games_in_a_study) {
        refuse(
            "this study would take {} games in all, and the limit here is {}; ask for fewer, or "
            "use the command line",
            study.likely_games, limits::games_in_a_study);
    }
    auto job = std::make_shared<StudyJob>(fresh_token(), std::move(study));
    const std::scoped_lock lock(mutex_);
    if (is_stopped_) job->stop();
    scheduler_->post(
        queue_, [job, parallel = scheduler_->executor().parallelism()] { job->run(parallel); });
    jobs_.push_front(job);
    // Fewer can wait than are kept, and they run in order, so the oldest is over.
    if (jobs_.size() > limits::studies_kept) jobs_.pop_back();
    return job;
}

std::shared_ptr<StudyJob> StudyQueue::find(std::string_view token) const {
    const std::string wanted = digest(token);
    for (const auto& job : jobs()) {
        if (digest(job->token()) == wanted) return job;
    }
    return nullptr;
}

std::deque<std::shared_ptr<StudyJob>> StudyQueue::jobs() const {
    const std::scoped_lock lock(mutex_);
    return jobs_;
}

void StudyQueue::stop() {
    const std::scoped_lock lock(mutex_);
    is_stopped_ = true;
    for (const auto& job : jobs_) job->stop();
}

}  // namespace astragal
