#pragma once

#include "lab/trial.hpp"
#include "protocol/lab.hpp"

namespace astragal {

/// One study, from its place in the queue to its findings. Any thread may call it.
class StudyJob {
public:
    StudyJob(std::string token, Study study) : token_(std::move(token)), study_(std::move(study)) {}

    [[nodiscard]] const std::string& token() const { return token_; }
    [[nodiscard]] bool is_over() const { return state_ > State::running; }

    void run(const RunInParallel& parallel);
    void stop();

    [[nodiscard]] protocol::StudySummary summary() const { return summary_in(state_); }
    [[nodiscard]] protocol::Study in_full() const;
    // Each rejects a study that has found nothing yet.
    [[nodiscard]] const Findings& findings() const;
    [[nodiscard]] const std::string& csv() const;

private:
    using State = protocol::StudyState;

    /// The state is read once, since it may change meanwhile.
    [[nodiscard]] protocol::StudySummary summary_in(State state) const;

    std::string token_;
    Study study_;
    std::atomic<State> state_ = State::waiting;
    std::atomic<std::int64_t> played_ = 0;
    std::atomic<bool> is_wanted_ = true;

    // Written only while it runs, and read only once it is over.
    std::optional<Findings> findings_;
    std::string csv_;
    std::string error_;
};

}  // namespace astragal
