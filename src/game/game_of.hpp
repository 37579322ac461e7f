#pragma once

#include "base/tree_reader.hpp"
#include "base/tree_writer.hpp"
#include "game/play.hpp"

namespace astragal {

/// The one adapter from a rule set's own types to Game, for open and secret rules, on screen and on
/// a real table.
template <Play P>
class GameOf final : public Game {
public:
    using Position = typename P::Position;
    using Order = typename P::Order;

    explicit GameOf(Position position) : now_(std::move(position)) {}

    [[nodiscard]] std::unique_ptr<Game> clone() const override {
        return std::make_unique<GameOf>(now_);
    }
    [[nodiscard]] const Scenario& scenario() const override { return P::scenario(now_); }
    [[nodiscard]] Progress progress() const override { return P::progress(now_); }
    [[nodiscard]] bool waits_for(Side side) const override { return P::waits_for(now_, side); }

    void apply(Side side, const Command& command, Dice& dice, Log& log) override {
        P::obey(now_, side, command.as<Order>(), dice, log);
    }

    [[nodiscard]] Command parse(std::string_view text) const override {
        return Command::of(P::parse(now_, text));
    }
    [[nodiscard]] std::string spell(const Command& command) const override {
        return P::spell(now_, command.as<Order>());
    }
    [[nodiscard]] Secrecy secrecy(Side side, const Command& command) const override {
        return P::secrecy(now_, side, command.as<Order>());
    }
    [[nodiscard]] bool keeps_secrets() const override { return P::keeps_secrets(now_); }

    [[nodiscard]] Prompt prompt(Side side) const override {
        // An umpire may still correct a battle that is over.
        return P::is_umpired || waits_for(side) ? P::prompt(P::outlook(now_, side)) : Prompt{};
    }
    [[nodiscard]] std::vector<Command> choices(Side side) const override {
        if (!waits_for(side)) return {};
        return commands_of<Order>(P::choices(P::outlook(now_, side)));
    }
    [[nodiscard]] Command drill_with(Side side, const Tactics& tactics,
                                     RandomStream& random) const override {
        return Command::of<Order>(P::drill(P::outlook(now_, side), random, tactics));
    }
    [[nodiscard]] Portfolio portfolio(Side side) const override {
        return P::portfolio(P::outlook(now_, side));
    }
    [[nodiscard]] std::unique_ptr<Game> guess(std::optional<Side> side,
                                              RandomStream& random) const override {
        return std::make_unique<GameOf>(P::guess(now_, side, random));
    }
    [[nodiscard]] PerSide<double> peril() const override { return P::peril(now_); }
    [[nodiscard]] Picture picture(std::optional<Side> side) const override {
        return P::picture(now_, Audience(side));
    }
    [[nodiscard]] std::vector<Forecast> forecast(Side side, const Command& command) const override {
        return P::forecast(P::outlook(now_, side), side, command.as<Order>());
    }
    [[nodiscard]] std::vector<Task> tasks(std::span<const UnitId> units) const override {
        return P::tasks(now_, units);
    }
    [[nodiscard]] std::uint64_t hash_for(Side side) const override {
        return P::hash_for(now_, side);
    }

    [[nodiscard]] Picture whole_picture() const override {
        return P::picture(now_, Audience::all_knowing());
    }
    [[nodiscard]] std::uint64_t hash() const override { return hash_of(P::state(now_)); }
    [[nodiscard]] Tree state() const override { return to_tree(P::state(now_)); }
    [[nodiscard]] Tree changes_since(const Game& earlier) const override {
        return changes_between(P::state(dynamic_cast<const GameOf&>(earlier).now_), P::state(now_));
    }
    void restore(const Tree& changes) override {
        auto changed = with_changes(P::state(now_), changes);
        if (const auto why = P::misfit(now_, changed)) throw InputError(*why);
        now_ = P::in_state(now_, std::move(changed));
    }
    void upgrade(int version) override { P::upgrade(now_, version); }

    [[nodiscard]] std::optional<std::string> fault() const override { return P::fault(now_); }

private:
    Position now_;
};

template <Play P>
std::unique_ptr<Game> game_of(typename P::Position start) {
    return std::make_unique<GameOf<P>>(std::move(start));
}

}  // namespace astragal
