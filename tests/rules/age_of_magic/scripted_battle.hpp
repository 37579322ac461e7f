#pragma once

#include <gmock/gmock.h>

#include "game/game.hpp"
#include "rules/age_of_magic/model/state.hpp"
#include "support/scripted_dice.hpp"

namespace astragal::age_of_magic {

using testing::HasSubstr;
using testing::Not;

inline constexpr Side red = Side::first;
inline constexpr Side blue = Side::second;

/// As it stands, green foot in close order. It strikes its like on a basic value of -1 (AM-9).
struct Troop {
    std::string area = "centre";
    int men = 1000;
    int melee = 20;
    int missile = 0;
    int defence = 20;
    std::string morale = "normal";
    std::string leader{};  ///< His TOML keys.
    std::string more{};    ///< The unit's other keys.
};

inline constexpr auto horse = "mounted = true";
inline constexpr auto lancers = "mounted = true, weapon = 'lance'";
inline constexpr auto pikes = "weapon = 'pike'";
inline constexpr auto skirmishers = "order = 'skirmish'";

/// The armies of Red (R1...) and Blue (B1...).
struct Lineup {
    std::vector<Troop> reds{Troop{}};
    std::vector<Troop> blues{Troop{}};
    std::string keys{};
    /// A last unit in each reserve, so large that the others' losses do not end the battle.
    bool has_reserves = true;

    /// Without its heading.
    [[nodiscard]] std::string toml() const;
    [[nodiscard]] std::string file() const;
};

Open record_of(const Game& game);

/// A small battle that a test plays in typed commands. Every step checks the invariants.
class ScriptedBattle {
public:
    explicit ScriptedBattle(const Lineup& lineup);

    /// For the side of the first unit that it names, or else for the side that is waited for.
    ScriptedBattle& order(const std::string& command);
    /// Gives these orders, and has both sides say that they are done.
    ScriptedBattle& reveal(const std::vector<std::string>& orders = {});
    /// A unit's next handful, as "6 6 1".
    ScriptedBattle& rolls(const std::string& unit, const std::string& faces);
    /// The unit risks as many dice as these, and rolls them.
    ScriptedBattle& risks(const std::string& unit, const std::string& faces);
    /// Plays on, with no more answers to charges. Each leader risks one die and rolls a 3, so that
    /// his result is his basic value.
    ScriptedBattle& until(Phase phase);
    ScriptedBattle& finish() { return until(Phase::orders); }
    ScriptedBattle& turn(const std::vector<std::string>& orders = {});

    /// The message, having checked that nothing changed; "accepted" if there is none.
    std::string refusal(const std::string& command);
    /// The rule at the end of that message, such as "AM-3".
    std::string refused_by(const std::string& command);

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] Open now() const { return record_of(*game_); }
    [[nodiscard]] Unit unit(const std::string& name) const;
    /// "Blue centre"
    [[nodiscard]] std::string where(const std::string& name) const;
    /// "R1-B1 R2-B1", with each attacker first.
    [[nodiscard]] std::string melees() const;
    /// The basic value of a unit's latest shot or blow in the latest turn, if it made any.
    [[nodiscard]] std::optional<int> shot(const std::string& name,
                                          const std::string& at = "") const;
    [[nodiscard]] std::optional<int> blow(const std::string& name,
                                          const std::string& at = "") const;
    /// The log, from when the latest orders were revealed.
    [[nodiscard]] std::string told() const;
    /// The events in that which cite AM-`rule`.
    [[nodiscard]] int citing(int rule) const;

private:
    [[nodiscard]] std::optional<int> basic_after(const std::string& opening) const;

    std::unique_ptr<Game> game_;
    test::ScriptedDice dice_;
    std::vector<Event> events_;
};

/// A handful that no test has laid down shows ones.
bool is_high(const Roll& roll);

}  // namespace astragal::age_of_magic
