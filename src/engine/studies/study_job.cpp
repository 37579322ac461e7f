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

json::object StudyJob::to_json(bool in_full) const {
    const State state = state_;
    const bool has_findings = state > State::running && findings_;
    const std::int64_t played = played_;
    json::object study{
        {"token", token_},
        {"title", study_.title},
        {"state", name_of(state)},
        {"played", played},
        {"planned", state == State::done ? played : std::max(study_.likely_games, played)},
        {"verdict", has_findings ? findings_->verdict : ""},
        {"error", state == State::failed ? json::value(error_) : json::value()}};
    if (!in_full) return study;
    const auto game_json = [](const Notable& game) {
        return json::object{{"name", game.name}, {"title", game.title}, {"text", game.text}};
    };
    study["findings"] = has_findings ? json::value(findings_html(*findings_)) : json::value();
    study["notable"] = has_findings ? array_of(findings_->notable, game_json) : json::array();
    return study;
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
