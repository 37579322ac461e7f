#include "rules/marnon/siege_game.hpp"

#include "base/hash.hpp"
#include "base/tree_reader.hpp"
#include "base/tree_writer.hpp"
#include "rules/marnon/choices.hpp"
#include "rules/marnon/drill/drill.hpp"
#include "rules/marnon/drill/generalship.hpp"
#include "rules/marnon/drill/guesswork.hpp"
#include "rules/marnon/forecasts.hpp"
#include "rules/marnon/invariants.hpp"
#include "rules/marnon/migration.hpp"
#include "rules/marnon/orders.hpp"
#include "rules/marnon/picture.hpp"

namespace astragal::marnon {
namespace {

/// Whatever is asked for one side goes through its Outlook or its Sight, and so tells no secret.
class SiegeGame final : public Game {
public:
    explicit SiegeGame(Outset outset)
        : setup_(std::move(outset.setup)), state_(std::move(outset.state)) {}

    [[nodiscard]] std::unique_ptr<Game> clone() const override {
        return siege_game({setup_, state_});
    }
    [[nodiscard]] const Scenario& scenario() const override { return *setup_; }
    [[nodiscard]] Progress progress() const override {
        return Siege(*setup_, state_.open).progress();
    }
    [[nodiscard]] bool waits_for(Side side) const override {
        return state_.open.calendar.phase != Phase::over && state_.open.calendar.acting == side;
    }

    void apply(Side side, const Command& command, Dice& dice, Log& log) override {
        check(outlook(side), command.as<Order>());
        Scene scene(*setup_, state_, dice, log);
        obey(scene, side, command.as<Order>());
    }

    [[nodiscard]] Command parse(std::string_view text) const override {
        const Siege siege(*setup_, state_.open);
        return Command::of(CommandText<Order>::parse(text, siege.names(), siege.calendar().acting));
    }
    [[nodiscard]] std::string spell(const Command& command) const override {
        return CommandText<Order>::spell(command.as<Order>(), setup_->names);
    }
    [[nodiscard]] Secrecy secrecy(Side side, const Command& command) const override {
        return secrecy_of(state_.open.calendar.phase, side, command.as<Order>());
    }

    [[nodiscard]] Prompt prompt(Side side) const override {
        return waits_for(side) ? prompt_for(outlook(side)) : Prompt{};
    }
    [[nodiscard]] std::vector<Command> choices(Side side) const override {
        if (!waits_for(side)) return {};
        return commands_of<Order>(choices_for(outlook(side)));
    }
    [[nodiscard]] Command drill_with(Side side, const Tactics& tactics,
                                     RandomStream& random) const override {
        return Command::of(drill_order(outlook(side), random, tactics));
    }
    [[nodiscard]] Portfolio portfolio(Side side) const override {
        return portfolio_of(outlook(side));
    }
    [[nodiscard]] std::unique_ptr<Game> guess(std::optional<Side> side,
                                              RandomStream& random) const override {
        State known{state_.open, {}};
        if (side) known.secrets[*side] = state_.secrets[*side];
        for (const Side each : both_sides) {
            if (each != side) guess_secrets(*setup_, known, each, random);
        }
        return siege_game({setup_, std::move(known)});
    }
    [[nodiscard]] PerSide<double> peril() const override {
        return peril_in({*setup_, state_.open});
    }
    [[nodiscard]] Picture picture(std::optional<Side> side) const override {
        return picture_of({*setup_, state_, Audience(side)});
    }
    [[nodiscard]] std::vector<Forecast> forecast(Side side, const Command& command) const override {
        check(outlook(side), command.as<Order>());
        return forecasts_for(outlook(side), command.as<Order>());
    }
    [[nodiscard]] std::uint64_t hash_for(Side side) const override {
        return hash_known_to(state_, side);
    }

    [[nodiscard]] Picture whole_picture() const override {
        return picture_of({*setup_, state_, Audience::all_knowing()});
    }
    [[nodiscard]] std::uint64_t hash() const override { return hash_of(state_); }
    [[nodiscard]] Tree state() const override { return to_tree(state_); }
    [[nodiscard]] Tree changes_since(const Game& earlier) const override {
        return changes_between(dynamic_cast<const SiegeGame&>(earlier).state_, state_);
    }
    void restore(const Tree& changes) override {
        State changed = with_changes(state_, changes);
        if (const auto why = misfit(*setup_, changed)) throw InputError(*why);
        state_ = std::move(changed);
    }
    void upgrade(int version) override { upgrade_on_screen(*setup_, state_, version); }

    [[nodiscard]] std::optional<std::string> fault() const override {
        return misfit(*setup_, state_);
    }

private:
    [[nodiscard]] Outlook outlook(Side side) const { return {*setup_, state_, side}; }

    std::shared_ptr<const Setup> setup_;
    State state_;
};

}  // namespace

std::unique_ptr<Game> siege_game(Outset outset) {
    return std::make_unique<SiegeGame>(std::move(outset));
}

std::uint64_t hash_known_to(const State& state, Side side) {
    Secrets own = state.secrets[side];
    // The number of the enemy's mine would tell how many he has begun.
    for (Mine& mine : own.mines) {
        if (mine.met) mine.met = 0;
    }
    Hasher hasher;
    hasher.add(state.open);
    hasher.add(own);
    return hasher.value();
}

}  // namespace astragal::marnon
