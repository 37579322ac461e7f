#pragma once

#include "game/duty.hpp"
#include "game/game_of.hpp"

namespace astragal {

/// All that an umpire keeps of a real table. One with secrets also has `hash_for(side)`, and one
/// with an older form has `upgrade(version)`.
template <class Sheet>
concept IsScoresheet = requires(const Sheet& sheet, Audience audience) {
    { *sheet.setup } -> std::convertible_to<const Scenario&>;
    requires Described<decltype(sheet.record)>;
    { sheet.names() } -> std::convertible_to<const UnitNames&>;
    { sheet.progress() } -> std::same_as<Progress>;
    { sheet.picture(audience) } -> std::same_as<Picture>;
    { sheet.dues() } -> std::same_as<std::vector<Due>>;
    { sheet.misfit() } -> std::same_as<std::optional<std::string>>;
};

/// The Play of a real table. Its one player is the umpire, who sits in the first seat.
template <IsScoresheet Sheet, const auto& Duties>
struct TablePlay {
    using Position = Sheet;
    using Order = Ruling;
    using Record = decltype(Sheet::record);

    static constexpr bool is_umpired = true;

    static const Scenario& scenario(const Sheet& sheet) { return *sheet.setup; }
    static Progress progress(const Sheet& sheet) { return sheet.progress(); }
    static bool waits_for(const Sheet& sheet, Side side) {
        return side == Side::first && !sheet.progress().over;
    }

    static Ruling parse(const Sheet& sheet, std::string_view text) {
        const std::vector<std::string> words = words_of_command(text);
        const std::string verb = words.empty() ? "" : words.front();
        const std::span<const Duty<Sheet>> duties = Duties;
        const auto aliased = std::ranges::find_if(duties, [&](const Duty<Sheet>& each) {
            return each.also != nullptr && same_name(verb, each.also);
        });
        const Duty<Sheet>& duty =
            aliased != duties.end() ? *aliased : choose_named("command", verb, Duties);
        return Ruling::read(static_cast<std::size_t>(&duty - duties.data()), words, duty.units,
                            sheet.names());
    }
    static std::string spell(const Sheet& sheet, const Ruling& ruling) {
        return ruling.spell(Duties[ruling.duty].name, sheet.setup->names);
    }

    static void obey(Sheet& sheet, Side /*side*/, Ruling ruling, Dice& dice, Log& log) {
        const std::vector<Parameter> form = form_for(sheet, ruling);
        Duties[ruling.duty].settle(sheet, ruling.units, Arguments(form, ruling.words), dice, log);
    }

    static const Record& state(const Sheet& sheet) { return sheet.record; }
    static Sheet in_state(const Sheet& sheet, Record record) {
        Sheet changed = sheet;
        changed.record = std::move(record);
        return changed;
    }
    static std::optional<std::string> misfit(const Sheet& sheet, const Record& record) {
        return in_state(sheet, record).misfit();
    }
    static void upgrade([[maybe_unused]] Sheet& sheet, [[maybe_unused]] int version) {
        if constexpr (requires { &Sheet::upgrade; }) sheet.upgrade(version);
    }
    static std::optional<std::string> fault(const Sheet& sheet) { return sheet.misfit(); }

    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the game outlasts the call.
    static const Sheet& outlook(const Sheet& sheet, Side /*side*/) { return sheet; }
    static Picture picture(const Sheet& sheet, Audience audience) {
        return sheet.picture(audience);
    }
    static std::uint64_t hash_for(const Sheet& sheet, [[maybe_unused]] Side side) {
        if constexpr (requires { &Sheet::hash_for; }) return sheet.hash_for(side);
        return hash_of(sheet.record);
    }
    static Secrecy secrecy(const Sheet& sheet, Side /*side*/, const Ruling& ruling) {
        return secrecy_of(sheet, Duties[ruling.duty], ruling.units);
    }
    static bool keeps_secrets(const Sheet& sheet) { return sheet.setup->has_secrets; }

    static Prompt prompt(const Sheet& sheet) {
        Prompt asked{.question = umpire_question(sheet.progress()), .dues = sheet.dues()};
        for (const Duty<Sheet>& duty : Duties)
            asked.usages.push_back(umpire_usage(duty.name, duty.units, duty.title));
        return asked;
    }
    static std::vector<Task> tasks(const Sheet& sheet, Picked units) {
        std::vector<Task> all;
        for (const Duty<Sheet>& duty : Duties) {
            if (duty.units != units.size()) continue;
            Task task{duty.name, duty.title};
            try {
                auto form = duty.form(sheet, units);
                if (!form) continue;
                task.parameters = std::move(*form);
                task.caution = duty.caution(sheet, units);
            } catch (const InputError& error) {
                task.refusal = error.what();
            }
            task.secret_of = secrecy_of(sheet, duty, units).secret_of;
            if (duty.also != nullptr) task.also = duty.also;
            all.push_back(std::move(task));
        }
        return all;
    }
    static std::vector<Forecast> forecast(const Sheet& sheet, Side /*side*/, Ruling ruling) {
        const std::vector<Parameter> form = form_for(sheet, ruling);
        const auto rolls = Duties[ruling.duty].forecast;
        if (rolls == nullptr) return {};
        return rolls(sheet, ruling.units, Arguments(form, ruling.words));
    }

    // No computer player sits at a real table.

    static std::vector<Ruling> choices(const Sheet& /*sheet*/) { return {}; }
    static Ruling drill(const Sheet& /*sheet*/, RandomStream& /*random*/,
                        const Tactics& /*tactics*/) {
        refuse("the computer cannot play on a real table");
    }
    static Portfolio portfolio(const Sheet& /*sheet*/) { return {}; }
    static PerSide<double> peril(const Sheet& /*sheet*/) { return {}; }
    static Sheet guess(const Sheet& sheet, std::optional<Side> /*side*/, RandomStream& /*random*/) {
        return sheet;
    }

private:
    static Secrecy secrecy_of(const Sheet& sheet, const Duty<Sheet>& duty, Picked units) {
        return duty.secrecy != nullptr ? duty.secrecy(sheet, units) : Secrecy{};
    }

    /// Also puts the ruling's names in the form's spelling.
    static std::vector<Parameter> form_for(const Sheet& sheet, Ruling& ruling) {
        auto form = Duties[ruling.duty].form(sheet, ruling.units);
        if (!form) refuse("'{}' does not apply just now", spell(sheet, ruling));
        ruling.use_handles(*form, sheet.names());
        return std::move(*form);
    }
};

}  // namespace astragal
