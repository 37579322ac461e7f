#pragma once

#include "game/game.hpp"
#include "support/scripted_dice.hpp"

namespace astragal::test {

/// A small battle on a real table, which a test umpires. Every step checks the invariants.
class Umpire {
public:
    /// `scenario` is TOML without its heading.
    Umpire(std::string_view rules, const std::string& scenario, ScriptedDice::IsHigh is_high);

    /// As ScriptedDice::lay.
    Umpire& rolls(const std::string& who, const std::string& faces);
    /// By its end every scripted roll must be used.
    Umpire& order(const std::string& command);
    /// Gives `next` until that phase begins, or the battle ends.
    Umpire& until(std::string_view phase);
    /// The message, having checked that nothing changed; "accepted" if there is none.
    std::string refusal(const std::string& command);

    [[nodiscard]] Progress progress() const { return game_->progress(); }
    /// "2/6 hurt; disordered, fights N1"
    [[nodiscard]] std::string state(const std::string& unit) const;
    [[nodiscard]] std::vector<std::string> dues() const;
    /// The verbs that he may use on some units, given as "S1 N1".
    [[nodiscard]] std::string verbs(const std::string& units) const;
    /// The parameters that he is asked for, each as "name=default".
    [[nodiscard]] std::vector<std::string> form(const std::string& verb,
                                                const std::string& units) const;
    /// What he is told that he would overrule by doing that now.
    [[nodiscard]] std::string caution(const std::string& verb, const std::string& units) const;
    /// What the last command told the log.
    [[nodiscard]] const std::string& told() const { return told_; }
    /// As ScriptedDice::rolled_by.
    [[nodiscard]] std::string dice_of(const std::string& who, std::string_view what = "") const {
        return dice_.rolled_by(who, what);
    }

private:
    [[nodiscard]] std::vector<Task> tasks(const std::string& units) const;

    std::unique_ptr<Game> game_;
    ScriptedDice dice_;
    std::vector<Event> events_;
    std::string told_;
};

}  // namespace astragal::test
