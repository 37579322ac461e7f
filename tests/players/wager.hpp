#pragma once

#include "game/game.hpp"

namespace astragal::test {

/// The first side makes one of some bets, and wins if a die then shows one of its faces.
class Wager final : public Game {
public:
    using Faces = std::vector<int>;

    /// The drill makes the first.
    explicit Wager(std::vector<Faces> bets) : bets_(std::move(bets)) { scenario_.turn_limit = 100; }

    [[nodiscard]] std::unique_ptr<Game> clone() const override {
        return std::make_unique<Wager>(*this);
    }
    [[nodiscard]] const Scenario& scenario() const override { return scenario_; }
    [[nodiscard]] Progress progress() const override { return {1, winner_.has_value(), winner_}; }
    [[nodiscard]] bool waits_for(Side side) const override {
        return side == Side::first && !winner_;
    }
    void apply(Side /*side*/, const Command& command, Dice& dice, Log& /*log*/) override {
        const int face = dice.total(1, {"Gambler", "luck"});
        winner_ = std::ranges::count(command.as<Faces>(), face) > 0 ? Side::first : Side::second;
    }
    [[nodiscard]] std::vector<Command> choices(Side /*side*/) const override {
        return commands_of<Faces>(bets_);
    }
    [[nodiscard]] Command drill_with(Side /*side*/, const Tactics& /*tactics*/,
                                     RandomStream& /*random*/) const override {
        return Command::of(bets_.front());
    }
    [[nodiscard]] Portfolio portfolio(Side side) const override {
        return {.answers = choices(side), .horizon = 1, .effort = 0.02};
    }

    // Nobody types, draws or saves it.
    [[nodiscard]] Command parse(std::string_view /*text*/) const override { return {}; }
    [[nodiscard]] std::string spell(const Command& /*command*/) const override { return {}; }
    [[nodiscard]] Prompt prompt(Side /*side*/) const override { return {}; }
    [[nodiscard]] Picture picture(std::optional<Side> /*side*/) const override { return {}; }
    [[nodiscard]] std::vector<Forecast> forecast(Side /*side*/,
                                                 const Command& /*command*/) const override {
        return {};
    }
    [[nodiscard]] std::uint64_t hash_for(Side /*side*/) const override { return 0; }
    [[nodiscard]] std::uint64_t hash() const override { return 0; }
    [[nodiscard]] Tree state() const override { return {}; }
    [[nodiscard]] Tree changes_since(const Game& /*earlier*/) const override { return {}; }
    void restore(const Tree& /*changes*/) override {}
    [[nodiscard]] std::optional<std::string> fault() const override { return {}; }

private:
    Scenario scenario_;
    std::vector<Faces> bets_;
    std::optional<Side> winner_;
};

}  // namespace astragal::test
