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
    const auto is_unfinished = [](const auto& job) { return !job->is_over(); };
    const auto unfinished = static_cast<std::size_t>(std::ranges::count_if(jobs(), is_unfinished));
    if (archive_ != nullptr) archive_->require_room(unfinished + 1);
    auto job = std::make_shared<StudyJob>(fresh_token(), study.title, study.likely_games, archive_);
    Errand errand = job->errand(brief);
    const std::scoped_lock lock(mutex_);
    if (is_stopped_) job->stop();
    scheduler_->send(queue_, std::move(errand));
    jobs_.push_front(job);
    // Fewer can wait than are kept, and they run in order, so the oldest is over.
    if (jobs_.size() > limits::studies_in_memory) jobs_.pop_back();
    return job;
}

std::shared_ptr<StudyJob> StudyQueue::find(std::string_view token) {
    const std::string wanted = digest(token);
    for (const auto& job : jobs()) {
        if (digest(job->token()) == wanted) return job;
    }
    return nullptr;
}

std::deque<std::shared_ptr<StudyJob>> StudyQueue::jobs() {
    const std::scoped_lock lock(mutex_);
    std::erase_if(
        jobs_, [](const auto& job) { return job->summary().keeping == protocol::Keeping::kept; });
    return jobs_;
}

void StudyQueue::stop() {
    const std::scoped_lock lock(mutex_);
    is_stopped_ = true;
    for (const auto& job : jobs_) job->stop();
}

}  // namespace astragal
