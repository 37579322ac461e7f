#pragma once

#include "game/game.hpp"

namespace astragal {

/// All of a game that one side may know. It copies nothing.
class View {
public:
    View(const Game& game, Side side) : game_(&game), side_(side) {}

    [[nodiscard]] const Scenario& scenario() const { return game_->scenario(); }
    [[nodiscard]] Prompt prompt() const { return game_->prompt(side_); }
    [[nodiscard]] std::vector<Command> choices() const { return game_->choices(side_); }
    [[nodiscard]] Command drill(RandomStream& random) const { return game_->drill(side_, random); }
    [[nodiscard]] Picture picture() const { return game_->picture(side_); }
    [[nodiscard]] std::uint64_t hash() const { return game_->hash_for(side_); }
    [[nodiscard]] std::vector<Forecast> forecast(std::string_view command) const {
        return game_->forecast(side_, game_->parse(command));
    }

private:
    const Game* game_;
    Side side_;
};

}  // namespace astragal
