#pragma once

#include "rules/hail_caesar/screen/battle.hpp"
#include "support/scripted_game.hpp"

namespace astragal::hail_caesar {

using test::area;

/// One unit of a scenario, by the middle of its front. `more` is any other keys, as TOML.
struct Troop {
    std::string type;
    double x = 30;
    double y = 20;
    std::string more{};
    bool is_wing = false;
};

inline constexpr auto foot = "medium-infantry";

/// South (S1, S2...) faces north, and North (N1...) south, across a table 72" deep. Caesar leads
/// South's main division and Labienus any wing. Brennus and Bolgios lead North's.
struct Lineup {
    std::vector<Troop> south;
    std::vector<Troop> north;
    std::string terrain{};
    /// Three more units a side, far to the east, so that a loss does not break the main division.
    bool reserves = true;
    int turns = 20;
    std::string south_keys{};
    std::string house_rules{};  ///< As TOML.

    [[nodiscard]] std::string toml() const;
};

/// S1 with its front at 30, 20, and N1 `gap` inches ahead of it.
Lineup face_off(Troop south, double gap, Troop north, std::string terrain = "");

std::shared_ptr<const RuleData> standard_rules();
Battle battle_of(const std::string& toml, const std::string& house_rules = "");

/// Unless a test says otherwise, an order gives three moves, attacks miss, saves fail, and units
/// keep their order and pass their tests.
bool is_high(const Roll& roll);

/// A handful with so many fives, which nearly always hit and force no test, and the rest ones.
std::string hits(int fives, int of);

/// Each commander starts with the first unit of his division.
class Skirmish : public test::ScriptedGame<Skirmish, Battle> {
public:
    explicit Skirmish(const Lineup& lineup);
    /// Stops at South's command phase in turn 1.
    static Skirmish begun(const Lineup& lineup);

    /// Gives an order, and has every unit that it charges stand.
    Skirmish& charge(const std::string& command);
    /// Types done until there is a question, or the side's turn is over. By then every scripted
    /// roll must be used.
    Skirmish& end_turn();
    /// Caesar fails his next order, and its re-roll.
    Skirmish& fails() { return rolls("Caesar", "5 6").rolls("Caesar", "5 6"); }

    /// For setting up a unit's casualties or disorder, as well as reading them.
    Unit& unit(const std::string& name) { return battle_.roster().units[id(name)]; }
    [[nodiscard]] const Division& division_of(const std::string& name) const {
        return battle_.division(battle_.division_of(id(name)));
    }
    [[nodiscard]] bool is_asking() const { return battle_.question() != nullptr; }

    std::optional<std::string> apply(const std::string& command, Log& log);
};

}  // namespace astragal::hail_caesar
