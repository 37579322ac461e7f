#include "rules/age_of_magic/battle_game.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/tree_reader.hpp"
#include "base/tree_writer.hpp"
#include "rules/age_of_magic/choices.hpp"
#include "rules/age_of_magic/drill.hpp"
#include "rules/age_of_magic/edits.hpp"
#include "rules/age_of_magic/forecasts.hpp"
#include "rules/age_of_magic/generalship.hpp"
#include "rules/age_of_magic/invariants.hpp"
#include "rules/age_of_magic/picture.hpp"
#include "rules/age_of_magic/turn.hpp"

namespace astragal::age_of_magic {

struct State {
    Open open;
    PerSide<Plans> plans;

    bool operator==(const State&) const = default;
};
BOOST_DESCRIBE_STRUCT(State, (), (open, plans))

namespace {

/// A game master's. Each takes as many units as its place in this list.
struct Edit {
    const char* name;
    const char* title;
    const char* help;
};
constexpr std::array<Edit, 2> edits{
    {{"conditions", "Set the visibility and wind", "as game master, set the visibility or wind"},
     {"edit", "Edit the unit or its leader",
      "as game master, change a unit or its leader, as in men=400 tactics=6"}}};

using Instruction = std::variant<Order, Ruling>;

class BattleGame final : public Game {
public:
    explicit BattleGame(Battle battle) : battle_(std::move(battle)) {
        for (Plans& own : plans_) own.resize(battle_.record.units.size());
    }

    [[nodiscard]] std::unique_ptr<Game> clone() const override {
        auto copy = std::make_unique<BattleGame>(battle_);
        copy->plans_ = plans_;
        return copy;
    }
    [[nodiscard]] const Scenario& scenario() const override { return *battle_.setup; }
    [[nodiscard]] Progress progress() const override { return battle_.progress(); }
    [[nodiscard]] bool waits_for(Side side) const override { return battle_.waits_for(side); }

    void apply(Side side, const Command& command, Dice& dice, Log& log) override {
        if (const Order* order = order_in(command)) {
            check(battle_, side, *order);
            obey(battle_, plans_, side, *order, dice, log);
            return;
        }
        if (progress().over) refuse("the battle is over");
        const auto& ruling = std::get<Ruling>(command.as<Instruction>());
        const std::vector<Parameter> form = form_for(ruling.units);
        (ruling.units.empty() ? edit_conditions : edit_unit)(
            battle_, {ruling.units, form, ruling.words}, log);
        play_on(battle_, plans_, dice, log);
    }

    [[nodiscard]] Command parse(std::string_view text) const override {
        const std::vector<std::string_view> words = split(text);
        for (std::size_t units = 0; units < edits.size(); ++units) {
            if (!words.empty() && same_name(words.front(), edits.at(units).name))
                return Command::of<Instruction>(
                    Ruling::read(units, words, units, scenario().names));
        }
        return Command::of<Instruction>(
            CommandText<Order>::parse(text, scenario().names, progress().acting));
    }
    [[nodiscard]] std::string spell(const Command& command) const override {
        if (const Order* order = order_in(command))
            return CommandText<Order>::spell(*order, scenario().names);
        const auto& ruling = std::get<Ruling>(command.as<Instruction>());
        return ruling.spell(edits.at(ruling.duty).name, scenario().names);
    }
    [[nodiscard]] Secrecy secrecy(Side side, const Command& command) const override {
        const Order* order = order_in(command);
        return order != nullptr ? secrecy_of(battle_, side, *order)
                                : Secrecy{.is_for_umpire = true};
    }

    [[nodiscard]] bool keeps_secrets() const override {
        return battle_.record.phase == Phase::orders;
    }

    [[nodiscard]] Prompt prompt(Side side) const override {
        if (!waits_for(side)) return {};
        Prompt prompt = prompt_for(battle_, side, plans_[side]);
        for (std::size_t units = 0; units < edits.size(); ++units)
            prompt.usages.push_back(
                umpire_usage(edits.at(units).name, units, edits.at(units).help));
        return prompt;
    }
    [[nodiscard]] std::vector<Command> choices(Side side) const override {
        if (!waits_for(side)) return {};
        return commands_of<Instruction>(choices_for(battle_, side, plans_[side]));
    }
    [[nodiscard]] Command drill_with(Side side, const Tactics& /*tactics*/,
                                     RandomStream& random) const override {
        return Command::of<Instruction>(drill_order(battle_, side, plans_[side], random));
    }
    [[nodiscard]] Portfolio portfolio(Side side) const override {
        return {.answers = commands_of<Instruction>(orders_to_weigh(battle_, side, plans_[side])),
                .horizon = 4,
                .effort = battle_.record.rolls.empty() ? 0.5 : 0.1};
    }
    [[nodiscard]] std::unique_ptr<Game> guess(std::optional<Side> side,
                                              RandomStream& random) const override {
        auto guessed = std::make_unique<BattleGame>(battle_);
        for (const Side each : both_sides)
            guessed->plans_[each] =
                each == side ? plans_[each] : guess_plans(battle_, each, random);
        return guessed;
    }
    [[nodiscard]] PerSide<double> peril() const override { return peril_in(battle_); }
    [[nodiscard]] Picture picture(std::optional<Side> side) const override {
        return picture_of(battle_, plans_, Audience(side));
    }
    [[nodiscard]] std::vector<Forecast> forecast(Side side, const Command& command) const override {
        const Order* order = order_in(command);
        if (order == nullptr) return {};
        check(battle_, side, *order);
        return forecasts_for(battle_, *order);
    }
    [[nodiscard]] std::vector<Task> tasks(std::span<const UnitId> units) const override {
        if (units.size() >= edits.size() || progress().over) return {};
        return {{edits.at(units.size()).name, edits.at(units.size()).title, form_for(units)}};
    }
    [[nodiscard]] std::uint64_t hash_for(Side side) const override {
        State known{battle_.record, {}};
        known.plans[side] = plans_[side];
        return hash_of(known);
    }

    [[nodiscard]] Picture whole_picture() const override {
        return picture_of(battle_, plans_, Audience::all_knowing());
    }
    [[nodiscard]] std::uint64_t hash() const override { return hash_of(whole()); }
    [[nodiscard]] Tree state() const override { return to_tree(whole()); }
    [[nodiscard]] Tree changes_since(const Game& earlier) const override {
        return changes_between(dynamic_cast<const BattleGame&>(earlier).whole(), whole());
    }
    void restore(const Tree& changes) override {
        State changed = with_changes(whole(), changes);
        Battle battle{battle_.setup, std::move(changed.open)};
        if (const auto why = misfit(battle, changed.plans)) throw InputError(*why);
        battle_ = std::move(battle);
        plans_ = std::move(changed.plans);
    }
    [[nodiscard]] std::optional<std::string> fault() const override {
        return misfit(battle_, plans_);
    }

private:
    /// Null for an edit.
    static const Order* order_in(const Command& command) {
        return std::get_if<Order>(&command.as<Instruction>());
    }

    [[nodiscard]] State whole() const { return {battle_.record, plans_}; }
    [[nodiscard]] std::vector<Parameter> form_for(Picked units) const {
        return units.empty() ? conditions_form(battle_) : unit_form(battle_, units.front());
    }

    Battle battle_;
    PerSide<Plans> plans_;
};

}  // namespace

std::unique_ptr<Game> battle_game(Battle battle) {
    return std::make_unique<BattleGame>(std::move(battle));
}

}  // namespace astragal::age_of_magic
