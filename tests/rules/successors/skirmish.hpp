#pragma once

#include "rules/successors/screen/battle.hpp"
#include "support/scripted_game.hpp"

namespace astragal::successors {

using test::area;

/// One unit of a scenario. `more` is any other keys, as TOML.
struct Stand {
    std::string troop;
    int figures = 0;
    double x = 30;
    double y = 20;
    std::string more{};
};

inline const Stand gauls{"gauls", 8};                             // 3.15" wide and 2.36" deep.
inline const Stand horse{"heavy-cavalry", 8};                     // 3.15" square.
inline const Stand phalanx{"phalangites-1", 16};                  // 2.36" wide and 3.15" deep.
inline const Stand archers{"psiloi-bow", 4};                      // 2.36" square.
inline const Stand mounted_javelins{"light-cavalry-javelin", 4};  // 2.36" wide and 3.15" deep.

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

std::string everywhere(std::string_view ground);

Battle battle_of(const std::string& toml);

/// Unless a test says otherwise, South wins the initiative, nobody kills and everybody stands.
bool is_high(const Roll& roll);

class Skirmish : public test::ScriptedGame<Skirmish, Battle> {
public:
    explicit Skirmish(const Lineup& lineup);
    /// Stops at South's charge phase in turn 1.
    static Skirmish begun(const Lineup& lineup);

    /// Types done until that side is to act in that phase of this turn.
    Skirmish& until(Phase phase, Side side = Side::first);
    /// Types done until the next turn or the end, by when every scripted roll must be used.
    Skirmish& end_turn();

    [[nodiscard]] std::string status(const std::string& unit) const;
    /// In figures, or wounds.
    [[nodiscard]] int lost(const std::string& unit) const;

    std::optional<std::string> apply(const std::string& command, Log& log);
};

/// The side that must answer a move or a charge, or "nobody".
std::string asked(const Skirmish& game);

}  // namespace astragal::successors
