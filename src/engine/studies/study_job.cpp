#include "engine/studies/study_job.hpp"

#include "engine/limits.hpp"
#include "engine/rejection.hpp"
#include "engine/wire/values.hpp"
#include "lab/report.hpp"

namespace astragal {

void StudyJob::run(const RunInParallel& parallel) {
    if (State expected = State::waiting; !state_.compare_exchange_strong(expected, State::running))
        return;
    const auto watch = [this](std::int64_t finished) {
        played_ = finished;
        // Only a study that plays to a precision can overrun.
        return is_wanted_ && finished <= limits::games_in_a_study;
    };
    try {
        StudyContext context{BatchRunner(parallel, watch),
                             [this](std::string_view line) { csv_ += line; }};
        findings_ = study_.run(context);
        played_ = context.runner.finished();
        state_ = context.runner.is_stopped() ? State::stopped : State::done;
    } catch (const std::exception& error) {
        error_ = error.what();
        state_ = State::failed;
    }
}

void StudyJob::stop() {
    is_wanted_ = false;
    State expected = State::waiting;
    state_.compare_exchange_strong(expected, State::stopped);
}

protocol::StudySummary StudyJob::summary_in(State state) const {
    const std::int64_t played = played_;
    return {.token = token_,
            .title = study_.title,
            .state = state,
            .played = played,
            .planned = state == State::done ? played : std::max(study_.likely_games, played),
            .verdict = state > State::running && findings_ ? findings_->verdict : "",
            .error = state == State::failed ? std::optional(error_) : std::nullopt};
}

protocol::Study StudyJob::in_full() const {
    const protocol::StudySummary summary = summary_in(state_);
    if (summary.state <= State::running || !findings_) return {summary};
    return {summary, findings_html(*findings_),
            list_of(findings_->notable, [](const Notable& game) {
                return protocol::NotableGame{game.name, game.title, game.text};
            })};
}

const Findings& StudyJob::findings() const {
    if (!is_over() || !findings_)
        throw Rejection(HttpStatus::conflict, "the study has no findings yet");
    return *findings_;
}

const std::string& StudyJob::csv() const {
    std::ignore = findings();
    return csv_;
}

}  // namespace astragal
