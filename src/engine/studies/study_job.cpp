#include "engine/studies/study_job.hpp"

#include "protocol/json_reader.hpp"

namespace astragal {

Errand StudyJob::errand(const brief::Study& brief) {
    const auto self = shared_from_this();
    const auto watch = [self](std::int64_t finished) {
        self->played_ = finished;
        return self->is_wanted_.load();
    };
    return {.brief = brief::text_of(brief),
            .done = [self](const Response& response) { self->finish(response); },
            .begin = [self] { return self->leave_queue(State::running); },
            .watch = watch};
}

void StudyJob::stop() {
    is_wanted_ = false;
    leave_queue(State::stopped);
}

void StudyJob::keep() const {
    if (keeping_in(state_) == protocol::Keeping::unkept) archive_->add(summary(), results());
}

bool StudyJob::leave_queue(State next) {
    State expected = State::waiting;
    return state_.compare_exchange_strong(expected, next);
}

void StudyJob::finish(const Response& response) {
    const protocol::Value answer = protocol::parse_object(response.body);
    if (response.status != HttpStatus::ok) {
        error_ = protocol::from_json<protocol::Failure>(answer).error;
        state_ = State::failed;
        return;
    }
    results_ = protocol::from_json<brief::StudyResults>(answer);
    played_ = results_->played;
    const State end = results_->was_stopped ? State::stopped : State::done;
    // It is stored before any page hears that it is over.
    try {
        if (keeping_in(end) == protocol::Keeping::unkept) archive_->add(summary_in(end), *results_);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it is then listed as unkept
    }
    state_ = end;
}

protocol::Keeping StudyJob::keeping_in(State state) const {
    using enum protocol::Keeping;
    if (archive_ == nullptr || state <= State::running || !results_) return none;
    if (results_->was_stopped && results_->played == 0) return none;
    return archive_->has(study_id(token_)) ? kept : unkept;
}

protocol::StudySummary StudyJob::summary_in(State state) const {
    const std::int64_t played = played_;
    return {.token = token_,
            .title = title_,
            .state = state,
            .played = played,
            .planned = state == State::done ? played : std::max(likely_games_, played),
            .verdict = state > State::running && results_ ? results_->verdict : "",
            .error = state == State::failed ? std::optional(error_) : std::nullopt,
            .id = study_id(token_),
            .keeping = keeping_in(state)};
}

protocol::Study StudyJob::in_full() const {
    const protocol::StudySummary summary = summary_in(state_);
    if (summary.state <= State::running || !results_) return {summary};
    return {summary, results_->findings, {results_->notable.begin(), results_->notable.end()}};
}

const brief::StudyResults& StudyJob::results() const {
    if (state_ <= State::running || !results_)
        throw Rejection(HttpStatus::conflict, "the study has no findings yet");
    return *results_;
}

}  // namespace astragal
