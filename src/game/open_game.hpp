#pragma once

#include "base/hash.hpp"
#include "base/tree_reader.hpp"
#include "base/tree_writer.hpp"
#include "game/command_text.hpp"
#include "game/rule_set.hpp"

namespace astragal {

/// The Game for a rule set with no secrets, in which one side decides at a time.
///
/// `Battle` has `setup()`, a described `state()`, `progress()`, `deciding()` and `in_state(state)`.
/// `Order` is a std::variant of described commands. The functions called on them below are the
/// rule set's own, found in its namespace.
template <class Battle, class Order>
class OpenGame final : public Game {
public:
    explicit OpenGame(Battle battle) : battle_(std::move(battle)) {}

    [[nodiscard]] std::unique_ptr<Game> clone() const override {
        return std::make_unique<OpenGame>(battle_);
    }
    [[nodiscard]] const Scenario& scenario() const override { return battle_.setup(); }
    [[nodiscard]] Progress progress() const override { return battle_.progress(); }
    [[nodiscard]] bool waits_for(Side side) const override {
        return !battle_.progress().over && battle_.deciding() == side;
    }

    void apply(Side side, const Command& command, Dice& dice, Log& log) override {
        obey(battle_, side, command.as<Order>(), dice, log);
    }

    [[nodiscard]] Command parse(std::string_view text) const override {
        std::string words(text);
        // Rules may have shorthand whose meaning depends on the position.
        if constexpr (requires { spelled_out(battle_, text); }) words = spelled_out(battle_, text);
        return Command::of(
            CommandText<Order>::parse(words, battle_.setup().names, battle_.deciding()));
    }
    [[nodiscard]] std::string spell(const Command& command) const override {
        return CommandText<Order>::spell(command.as<Order>(), battle_.setup().names);
    }

    [[nodiscard]] Prompt prompt(Side side) const override {
        return waits_for(side) ? prompt_for(battle_) : Prompt{};
    }
    [[nodiscard]] std::vector<Command> choices(Side side) const override {
        return waits_for(side) ? commands_of<Order>(choices_for(battle_)) : std::vector<Command>{};
    }
    [[nodiscard]] Command drill_with(Side /*side*/, const Tactics& tactics,
                                     RandomStream& random) const override {
        return Command::of(drill_order(battle_, random, tactics));
    }
    [[nodiscard]] Portfolio portfolio(Side /*side*/) const override {
        return portfolio_of(battle_);
    }
    [[nodiscard]] PerSide<double> peril() const override { return peril_in(battle_); }
    [[nodiscard]] Picture picture(std::optional<Side> /*side*/) const override {
        return picture_of(battle_);
    }
    [[nodiscard]] std::vector<Forecast> forecast(Side side, const Command& command) const override {
        return rolls_after(battle_, side, command.as<Order>());
    }
    [[nodiscard]] std::uint64_t hash_for(Side /*side*/) const override { return hash(); }

    [[nodiscard]] std::uint64_t hash() const override { return hash_of(battle_.state()); }
    [[nodiscard]] Tree state() const override { return to_tree(battle_.state()); }
    [[nodiscard]] Tree changes_since(const Game& earlier) const override {
        return changes_between(dynamic_cast<const OpenGame&>(earlier).battle_.state(),
                               battle_.state());
    }
    void restore(const Tree& changes) override {
        auto changed = with_changes(battle_.state(), changes);
        if (const auto why = misfit(battle_.setup(), changed)) throw InputError(*why);
        battle_ = battle_.in_state(std::move(changed));
    }
    void upgrade([[maybe_unused]] int version) override {
        using State = std::remove_cvref_t<decltype(battle_.state())>;
        if constexpr (requires(State state) { upgrade_from(version, state); }) {
            State state = battle_.state();
            upgrade_from(version, state);
            battle_ = battle_.in_state(std::move(state));
        }
    }

    [[nodiscard]] std::optional<std::string> fault() const override { return fault_in(battle_); }

private:
    Battle battle_;
};

/// The Rules whose games are OpenGames. `Data` has a static `read(tree)`.
template <class Data, class Battle, class Order>
class OpenRules : public Rules {
public:
    explicit OpenRules(const Tree& data) : data_(std::make_shared<const Data>(Data::read(data))) {}

    [[nodiscard]] std::vector<Procedure> procedures() const override {
        return procedures_of(data_);
    }
    [[nodiscard]] Sheet sheet() const override { return sheet_of(*data_); }
    [[nodiscard]] std::shared_ptr<const Quartermaster> quartermaster() const override {
        return quartermaster_of(data_);
    }
    [[nodiscard]] std::unique_ptr<Game> set_up(const Tree& scenario) const override {
        return std::make_unique<OpenGame<Battle, Order>>(read_scenario(scenario, data_));
    }
    [[nodiscard]] std::unique_ptr<Game> set_up_umpired(const Tree& scenario) const override {
        return umpired_game(read_scenario(scenario, data_));
    }

protected:
    [[nodiscard]] const Data& data() const { return *data_; }

private:
    std::shared_ptr<const Data> data_;
};

}  // namespace astragal
