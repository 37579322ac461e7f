#include "engine/studies/study_queue.hpp"

#include "engine/limits.hpp"
#include "engine/secrets.hpp"
#include "engine/studies/new_study.hpp"

namespace astragal {

std::shared_ptr<StudyJob> StudyQueue::begin(const brief::Study& brief) {
    const Study study = study_in(brief);
    if (study.likely_games > limits::games_in_a_study) {
        refuse(
            "this study would take {} games in all, and the limit here is {}; ask for fewer, or "
            "use the command line",
            study.likely_games, limits::games_in_a_study);
    }
    auto job = std::make_shared<StudyJob>(fresh_token(), study.title, study.likely_games);
    Errand errand = job->errand(brief);
    const std::scoped_lock lock(mutex_);
    if (is_stopped_) job->stop();
    scheduler_->send(queue_, std::move(errand));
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
