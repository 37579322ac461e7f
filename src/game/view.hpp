#pragma once

#include <tuple>

#include "game/game.hpp"

namespace astragal {

/// All of a game that one side may know. It copies nothing.
class View {
public:
    View(const Game& game, Side side) : game_(&game), side_(side) {}

    [[nodiscard]] Side side() const { return side_; }
    [[nodiscard]] const Scenario& scenario() const { return game_->scenario(); }
    [[nodiscard]] Progress progress() const { return game_->progress(); }
    [[nodiscard]] Prompt prompt() const { return game_->prompt(side_); }
    [[nodiscard]] std::vector<Command> choices() const { return game_->choices(side_); }
    [[nodiscard]] Command drill(RandomStream& random) const { return game_->drill(side_, random); }
    [[nodiscard]] Command drill_with(const Tactics& tactics, RandomStream& random) const {
        return game_->drill_with(side_, tactics, random);
    }
    [[nodiscard]] Portfolio portfolio() const { return game_->portfolio(side_); }
    [[nodiscard]] std::unique_ptr<Game> guess(RandomStream& random) const {
        return game_->guess(side_, random);
    }
    [[nodiscard]] PerSide<double> peril() const { return game_->peril(); }
    [[nodiscard]] Picture picture() const { return game_->picture(side_); }
    [[nodiscard]] std::uint64_t hash() const { return game_->hash_for(side_); }
    [[nodiscard]] std::vector<Forecast> forecast(std::string_view command) const {
        return game_->forecast(side_, game_->parse(command));
    }
    /// Refuses an illegal command.
    void check(std::string_view command) const { std::ignore = rehearse(command); }
    /// Refuses an illegal command. Gives what it leads to, unless that depends on dice.
    [[nodiscard]] std::optional<Picture> picture_after(std::string_view command) const {
        const std::unique_ptr<Game> after = rehearse(command);
        return after ? std::optional(after->picture(side_)) : std::nullopt;
    }
    [[nodiscard]] std::vector<Task> tasks(std::span<const UnitId> units) const {
        return game_->tasks(units);
    }

private:
    [[nodiscard]] std::unique_ptr<Game> rehearse(std::string_view command) const {
        return game_->rehearse(side_, game_->parse(command));
    }

    const Game* game_;
    Side side_;
};

}  // namespace astragal
