#pragma once

#include <deque>
#include <map>

#include "game/log.hpp"
#include "rules/successors/battle.hpp"

namespace astragal::successors {

/// One unit of a scenario. `more` is any other keys, as TOML.
struct Stand {
    std::string troop;
    int figures = 0;
    double x = 30;
    double y = 20;
    std::string more{};
};

/// South (S1, S2...) faces north, and North (N1...) south, across a table 72" deep.
struct Lineup {
    std::vector<Stand> south;
    std::vector<Stand> north;
    std::string terrain{};
    /// A large unit a side, far to the east, so that one rout does not end the battle.
    bool reserves = true;
    int turns = 20;
    std::string south_keys{};

    [[nodiscard]] std::string toml() const;
};

/// S1 with its front at 30, 20, and N1 `gap` inches ahead of it.
Lineup face_off(Stand south, double gap, Stand north, std::string terrain = "");

std::string area(std::string_view ground, double west, double south, double east, double north);
std::string everywhere(std::string_view ground);

Battle battle_of(const std::string& toml);

/// Unless a test says otherwise, South wins the initiative, nobody kills and everybody stands.
class ScriptedDice final : public Dice {
public:
    struct Asked {
        int count;
        int target;
    };

    std::map<std::string, std::deque<std::string>> script;
    std::map<std::string, std::vector<Asked>> asked;

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override;
};

/// A small battle that a test plays in typed commands. Every step checks the invariants.
class Skirmish {
public:
    explicit Skirmish(const Lineup& lineup);
    /// Stops at South's charge phase in turn 1.
    static Skirmish begun(const Lineup& lineup);

    /// The next handful that a unit or side rolls, as "6 6 1". It must be the right size.
    Skirmish& rolls(const std::string& who, const std::string& faces);
    /// For the side that is deciding.
    Skirmish& order(const std::string& command);
    /// Types done until that side is to act in that phase of this turn.
    Skirmish& until(Phase phase, Side side = Side::first);
    /// Types done until the next turn or the end, by when every scripted roll must be used.
    Skirmish& end_turn();

    /// The message, having checked that nothing changed; "accepted" if there is none.
    std::string refusal(const std::string& command);
    /// The rule at the end of that message, such as "SU-3".
    std::string refused_by(const std::string& command);

    [[nodiscard]] const Battle& battle() const { return battle_; }
    [[nodiscard]] const Clock& clock() const { return battle_.clock(); }
    [[nodiscard]] UnitId id(const std::string& unit) const;
    [[nodiscard]] std::string where(const std::string& unit) const;
    [[nodiscard]] std::string status(const std::string& unit) const;
    [[nodiscard]] double gap(const std::string& a, const std::string& b) const;
    /// In figures, or wounds.
    [[nodiscard]] int lost(const std::string& unit) const;
    /// "S1 on the front of N1", for each melee.
    [[nodiscard]] std::string melees() const;
    /// All that a unit has rolled: "4 for 5+, 1 for 2+". A total is "2 added".
    [[nodiscard]] std::string dice_of(const std::string& who) const;
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }

private:
    Battle battle_;
    ScriptedDice dice_;
    std::vector<Event> events_;
};

}  // namespace astragal::successors
