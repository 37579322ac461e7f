#pragma once

#include "engine/wire/values.hpp"
#include "game/audience.hpp"
#include "session/concession.hpp"

// Writes the Steps of web/src/protocol/table.ts.

namespace astragal {

json::object log_entry_json(const Event& event);
json::object stance_json(const Base& base);
json::object piece_json(const Piece& piece);
json::object mark_json(const Mark& mark);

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
    json::object step(const Snapshot& snapshot, const std::optional<Given>& given,
                      json::array log_entries);

    [[nodiscard]] Audience audience() const { return audience_; }
    /// As of the last step.
    [[nodiscard]] const Picture& picture() const { return shown_; }

private:
    Audience audience_;
    Picture shown_;
};

}  // namespace astragal
