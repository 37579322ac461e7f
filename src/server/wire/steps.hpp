#pragma once

#include "game/audience.hpp"
#include "game/game.hpp"
#include "server/wire/values.hpp"

// Writes the Steps of web/src/protocol/table.ts.

namespace astragal {

json::object log_entry_json(const Event& event);
json::object progress_json(const Progress& progress);
json::object stance_json(const Base& base);
json::object piece_json(const Piece& piece);
json::object mark_json(const Mark& mark);

/// A command, as it was spelled in the save.
struct Given {
    Side side;
    std::string command;
};

/// Follows a game for one audience, and tells it what has changed.
class StepWriter {
public:
    explicit StepWriter(Audience audience) : audience_(audience) {}

    /// The first has every unit.
    json::object step(const Game& game, const std::optional<Given>& given, json::array log_entries);

    [[nodiscard]] Audience audience() const { return audience_; }
    /// As of the last step.
    [[nodiscard]] const Picture& picture() const { return shown_; }

private:
    Audience audience_;
    Picture shown_;
};

}  // namespace astragal
