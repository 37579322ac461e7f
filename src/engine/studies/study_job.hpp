#pragma once

#include "engine/errands/briefs.hpp"
#include "engine/errands/errand.hpp"
#include "engine/studies/study_archive.hpp"

namespace astragal {

/// One study, from its place in the queue to its findings. Any thread may call it.
class StudyJob : public std::enable_shared_from_this<StudyJob> {
public:
    /// `archive` may be null.
    StudyJob(std::string token, std::string title, std::int64_t likely_games, StudyArchive* archive)
        : token_(std::move(token)),
          title_(std::move(title)),
          likely_games_(likely_games),
          archive_(archive) {}

    [[nodiscard]] const std::string& token() const { return token_; }

    /// The errand that plays it, and reports back here.
    [[nodiscard]] Errand errand(const brief::Study& brief);
    void stop();
    /// Puts its findings in the archive, for a study that could not be stored when it ended.
    void keep() const;

    [[nodiscard]] bool is_over() const { return state_ > State::running; }
    [[nodiscard]] protocol::StudySummary summary() const { return summary_in(state_); }
    [[nodiscard]] protocol::Study in_full() const;
    /// Rejects a study that has found nothing yet.
    [[nodiscard]] const brief::StudyResults& results() const;

private:
    using State = protocol::StudyState;

    /// False if it is not waiting.
    bool leave_queue(State next);
    void finish(const Response& response);
    [[nodiscard]] protocol::Keeping keeping_in(State state) const;
    /// The state is read once, since it may change meanwhile.
    [[nodiscard]] protocol::StudySummary summary_in(State state) const;

    std::string token_;
    std::string title_;
    std::int64_t likely_games_;
    StudyArchive* archive_;
    std::atomic<State> state_ = State::waiting;
    std::atomic<std::int64_t> played_ = 0;
    std::atomic<bool> is_wanted_ = true;

    // Written only while it runs, and read only once it is over.
    std::optional<brief::StudyResults> results_;
    std::string error_;
};

}  // namespace astragal
