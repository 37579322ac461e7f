#pragma once

#include "base/hash.hpp"
#include "base/tree_reader.hpp"
#include "base/tree_writer.hpp"
#include "game/audience.hpp"
#include "game/umpiring.hpp"

namespace astragal {

/// The Game of a real table. Its one player is the umpire, who sits in the first seat.
///
/// `Scoresheet` has a shared `setup`, a described `record`, `progress()`, `picture()`, `dues()` and
/// `misfit()`. One with secrets has `picture(audience)` and `hash_for(side)` instead. One
/// whose units get their names in play has `names()`.
template <class Scoresheet>
class UmpiredGame final : public Game {
public:
    UmpiredGame(Scoresheet sheet, std::span<const Duty<Scoresheet>> duties)
        : sheet_(std::move(sheet)), duties_(duties) {}

    [[nodiscard]] std::unique_ptr<Game> clone() const override {
        return std::make_unique<UmpiredGame>(sheet_, duties_);
    }
    [[nodiscard]] const Scenario& scenario() const override { return *sheet_.setup; }
    [[nodiscard]] Progress progress() const override { return sheet_.progress(); }
    [[nodiscard]] bool waits_for(Side side) const override {
        return side == Side::first && !progress().over;
    }

    void apply(Side /*side*/, const Command& command, Dice& dice, Log& log) override {
        Ruling ruling = command.as<Ruling>();
        const std::vector<Parameter> parameters = parameters_for(ruling);
        ruling.use_handles(parameters, names());
        duties_[ruling.duty].settle(sheet_, {ruling.units, parameters, ruling.words}, dice, log);
    }

    [[nodiscard]] Command parse(std::string_view text) const override {
        const std::vector<std::string_view> words = split(text);
        const auto& duty = choose_named("command", words.empty() ? "" : words.front(), duties_);
        return Command::of(Ruling::read(static_cast<std::size_t>(&duty - duties_.data()), words,
                                        duty.units, names()));
    }
    [[nodiscard]] std::string spell(const Command& command) const override {
        const auto& ruling = command.as<Ruling>();
        return ruling.spell(duties_[ruling.duty].name, scenario().names);
    }

    [[nodiscard]] Secrecy secrecy(Side /*side*/, const Command& command) const override {
        const auto& ruling = command.as<Ruling>();
        return secrecy_of(duties_[ruling.duty], ruling.units);
    }

    [[nodiscard]] Prompt prompt(Side /*side*/) const override {
        Prompt prompt{.question = umpire_question(progress()), .dues = sheet_.dues()};
        for (const auto& duty : duties_)
            prompt.usages.push_back(umpire_usage(duty.name, duty.units, duty.title));
        return prompt;
    }
    [[nodiscard]] std::vector<Task> tasks(std::span<const UnitId> units) const override {
        std::vector<Task> tasks;
        for (const auto& duty : duties_) {
            if (duty.units != units.size()) continue;
            Task task{duty.name, duty.title};
            try {
                auto form = duty.form(sheet_, units);
                if (!form) continue;
                task.parameters = std::move(*form);
            } catch (const InputError& error) {
                task.refusal = error.what();
            }
            task.secret_of = secrecy_of(duty, units).secret_of;
            tasks.push_back(std::move(task));
        }
        return tasks;
    }
    [[nodiscard]] std::vector<Command> choices(Side /*side*/) const override { return {}; }
    [[nodiscard]] Command drill_with(Side /*side*/, const Tactics& /*tactics*/,
                                     RandomStream& /*random*/) const override {
        refuse("the computer cannot play on a real table");
    }
    [[nodiscard]] Picture picture(std::optional<Side> side) const override {
        return picture_for(Audience(side));
    }
    [[nodiscard]] std::vector<Forecast> forecast(Side /*side*/,
                                                 const Command& command) const override {
        Ruling ruling = command.as<Ruling>();
        const std::vector<Parameter> parameters = parameters_for(ruling);
        ruling.use_handles(parameters, names());
        const auto rolls = duties_[ruling.duty].forecast;
        if (rolls == nullptr) return {};
        return rolls(sheet_, {ruling.units, parameters, ruling.words});
    }
    [[nodiscard]] std::uint64_t hash_for(Side side) const override {
        if constexpr (has_secrets) return sheet_.hash_for(side);
        return hash();
    }

    [[nodiscard]] Picture whole_picture() const override {
        return picture_for(Audience::all_knowing());
    }
    [[nodiscard]] std::uint64_t hash() const override { return hash_of(sheet_.record); }
    [[nodiscard]] Tree state() const override { return to_tree(sheet_.record); }
    [[nodiscard]] Tree changes_since(const Game& earlier) const override {
        return changes_between(dynamic_cast<const UmpiredGame&>(earlier).sheet_.record,
                               sheet_.record);
    }
    void restore(const Tree& changes) override {
        Scoresheet changed{sheet_.setup, with_changes(sheet_.record, changes)};
        if (const auto why = changed.misfit()) throw InputError(*why);
        sheet_ = std::move(changed);
    }
    void upgrade(int version) override {
        if constexpr (requires { sheet_.upgrade(version); }) sheet_.upgrade(version);
    }

    [[nodiscard]] std::optional<std::string> fault() const override { return sheet_.misfit(); }

private:
    static constexpr bool has_secrets = requires(Scoresheet sheet) { sheet.hash_for(Side{}); };

    [[nodiscard]] decltype(auto) names() const {
        if constexpr (requires { sheet_.names(); }) {
            return sheet_.names();
        } else {
            return (scenario().names);
        }
    }

    [[nodiscard]] Picture picture_for(Audience audience) const {
        if constexpr (has_secrets) {
            return sheet_.picture(audience);
        } else {
            return sheet_.picture();
        }
    }

    [[nodiscard]] Secrecy secrecy_of(const Duty<Scoresheet>& duty, Picked units) const {
        return duty.secrecy != nullptr ? duty.secrecy(sheet_, units) : Secrecy{};
    }

    [[nodiscard]] std::vector<Parameter> parameters_for(const Ruling& ruling) const {
        const auto& duty = duties_[ruling.duty];
        if (auto form = duty.form(sheet_, ruling.units)) return std::move(*form);
        refuse("'{}' does not apply just now", ruling.spell(duty.name, scenario().names));
    }

    Scoresheet sheet_;
    std::span<const Duty<Scoresheet>> duties_;
};

}  // namespace astragal
