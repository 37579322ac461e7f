#include "engine/studies/laboratory.hpp"

#include "engine/limits.hpp"
#include "engine/secrets.hpp"

namespace astragal {

Laboratory::Laboratory() : bench_(1, limits::studies_waiting) {}

Laboratory::~Laboratory() {
    for (const auto& experiment : experiments_) experiment->stop();
    bench_.finish();
}

std::shared_ptr<Experiment> Laboratory::begin(Study study) {
    if (study.likely_games > limits::games_in_a_study) {
        refuse(
            "this study would take {} games in all, and the limit here is {}; ask for fewer, or "
            "use the command line",
            study.likely_games, limits::games_in_a_study);
    }
    auto experiment = std::make_shared<Experiment>(fresh_token(), std::move(study));
    const std::scoped_lock lock(mutex_);
    bench_.post([experiment] { experiment->run(); });
    experiments_.push_front(experiment);
    // Fewer can wait than are kept, and they run in order, so the oldest is over.
    if (experiments_.size() > limits::studies_kept) experiments_.pop_back();
    return experiment;
}

std::shared_ptr<Experiment> Laboratory::find(std::string_view token) const {
    const std::string wanted = digest(token);
    for (const auto& experiment : experiments()) {
        if (digest(experiment->token()) == wanted) return experiment;
    }
    return nullptr;
}

std::deque<std::shared_ptr<Experiment>> Laboratory::experiments() const {
    const std::scoped_lock lock(mutex_);
    return experiments_;
}

}  // namespace astragal
