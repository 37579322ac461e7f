#pragma once

#include "game/audience.hpp"
#include "protocol/table.hpp"
#include "session/concession.hpp"

namespace astragal {

/// A command, as it was spelled in the save.
struct Given {
    Side side;
    std::string command;
};

/// What a step shows.
struct Snapshot {
    const Game* game;
    /// In a replay, that of the phase which has just ended.
    Progress progress = game->progress();
    bool is_conceded = false;

    static Snapshot of(const Session& session) {
        return {&session.game(), session.game().progress(), astragal::is_conceded(session)};
    }
};

/// Follows a game for one audience, and tells it what has changed.
class StepWriter {
public:
    explicit StepWriter(Audience audience) : audience_(audience) {}

    /// The first has every unit.
    protocol::Step step(const Snapshot& snapshot, const std::optional<Given>& given,
                        std::vector<protocol::Json<protocol::LogEntry>> log_entries);

    [[nodiscard]] Audience audience() const { return audience_; }
    /// As of the last step.
    [[nodiscard]] const Picture& picture() const { return shown_; }

private:
    Audience audience_;
    Picture shown_;
};

}  // namespace astragal
