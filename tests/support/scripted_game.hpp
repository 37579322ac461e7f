#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/hash.hpp"
#include "game/command_text.hpp"
#include "game/log.hpp"
#include "support/scripted_dice.hpp"

namespace astragal::test {

/// A rectangle of terrain, as a scenario's TOML.
inline std::string area(std::string_view ground, double west, double south, double east,
                        double north) {
    return fmt::format(
        "[[table.areas]]\nground = '{0}'\n"
        "outline = [[{1}, {2}], [{3}, {2}], [{3}, {4}], [{1}, {4}]]\n",
        ground, west, south, east, north);
}

/// A small battle that a test plays in typed commands. Every step checks the invariants.
/// `Self` is the rule set's own fixture, whose `apply` obeys a command and gives any fault.
template <class Self, class Battle>
class ScriptedGame {
public:
    /// The next handful that a unit or side rolls, as "6 6 1". It must be the right size.
    Self& rolls(const std::string& who, const std::string& faces) {
        dice_.lay(who, faces);
        return self();
    }

    /// For the side that is deciding.
    Self& order(const std::string& command) {
        Log log(events_);
        const auto fault = self().apply(command, log);
        require(!fault, "after " + command + ": " + fault.value_or(""));
        return self();
    }

    /// The message, having checked that nothing changed; "accepted" if there is none.
    std::string refusal(const std::string& command) {
        const std::uint64_t before = hash_of(battle_.state());
        const std::size_t told = events_.size();
        try {
            order(command);
        } catch (const InputError& error) {
            require(hash_of(battle_.state()) == before && events_.size() == told,
                    command + " was refused, but changed something");
            return error.what();
        }
        return "accepted";
    }

    /// The rule at the end of that message, such as "SU-3".
    std::string refused_by(const std::string& command) {
        std::string message = refusal(command);
        const std::size_t at = message.rfind('(');
        if (at == std::string::npos || !message.ends_with(')')) return message;
        return message.substr(at + 1, message.size() - at - 2);
    }

    [[nodiscard]] const Battle& battle() const { return battle_; }
    [[nodiscard]] const auto& clock() const { return battle_.clock(); }
    [[nodiscard]] UnitId id(const std::string& unit) const {
        return battle_.setup().names.find(unit);
    }
    [[nodiscard]] std::string where(const std::string& unit) const {
        return battle_.stance(id(unit)).text();
    }
    [[nodiscard]] double gap(const std::string& a, const std::string& b) const {
        return battle_.gap_between(id(a), id(b)).value();
    }

    /// "S1 on the front of N1", for each melee.
    [[nodiscard]] std::string melees() const {
        const UnitNames& names = battle_.setup().names;
        std::vector<std::string> each;
        for (const auto& contact : battle_.roster().contacts) {
            each.push_back(fmt::format("{} on the {} of {}", names.handle(contact.attacker),
                                       name_of(contact.facing), names.handle(contact.defender)));
        }
        return fmt::format("{}", fmt::join(each, ", "));
    }

    /// As ScriptedDice::rolled_by.
    [[nodiscard]] std::string dice_of(const std::string& who, std::string_view what = "") const {
        return dice_.rolled_by(who, what);
    }
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }

private:
    friend Self;

    ScriptedGame(Battle battle, ScriptedDice::IsHigh is_high)
        : battle_(std::move(battle)), dice_(is_high) {}
    Self& self() { return static_cast<Self&>(*this); }

    Battle battle_;
    ScriptedDice dice_;
    std::vector<Event> events_;
};

}  // namespace astragal::test
