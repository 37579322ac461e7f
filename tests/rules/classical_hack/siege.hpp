#pragma once

#include "rules/classical_hack/screen/battle.hpp"
#include "support/scripted_game.hpp"

namespace astragal::classical_hack {

using test::area;

/// A town in the north-west of a table 100" by 60", with the sea south of y = 20.
///
/// Its sea front has the walls `west` (x 0 to 10) and `sea` (10 to 20), a `quay` (20 to 30), a wall
/// `corner` and a `tower` (38 to 42). Its land front is along x = 42: the wall `land` (y 24 to 38),
/// a `gate` (38 to 44) and the wall `north`. The king, T1, is at the north end of a road along x
/// = 5.
struct Lineup {
    /// Each unit is its TOML keys. M1... face west, and T2... face east.
    std::vector<std::string> macedon;
    std::vector<std::string> tyre{};
    std::string terrain{};
    std::string macedon_keys{};
    std::string tyre_works{};
    std::string race_keys{};
    std::string house{};  ///< The keys of its house rules.

    [[nodiscard]] std::string toml() const;
};

std::string at(std::string_view troop, double x, double y, std::string_view more = "");
std::string on(std::string_view troop, std::string_view carrier, std::string_view more = "");
/// A vessel that faces north, `off` inches from the shore.
std::string afloat(std::string_view troop, double x, double off);
/// In open country: M1 with its front at 70, 40, and T2 `gap` inches ahead of it.
Lineup face_off(std::string_view macedonian, double gap, std::string_view tyrian);

Battle battle_of(const std::string& toml);

/// Unless a test says otherwise, Macedon wins the initiative, each d100 shows 100 and every other
/// die shows 1. So tests are passed, walls hold and no ship is wrecked.
bool is_high(const Roll& roll);

class Siege : public test::ScriptedGame<Siege, Battle> {
public:
    explicit Siege(const Lineup& lineup);
    /// Stops at Macedon's charges in turn 1.
    static Siege begun(const Lineup& lineup);

    /// Passes until that side is to give orders in that phase of this turn.
    Siege& until(Phase phase, Side side = Side::first);
    /// Passes until the next turn or the end, by when every scripted roll must be used.
    Siege& end_turn();
    /// A ram's turn: one try, with that die.
    Siege& batters(const std::string& ram, const std::string& wall, const std::string& die);

    /// As the roster has it: "10/12; disordered, fights T2".
    [[nodiscard]] std::string state(const std::string& unit) const;
    /// All that the log has said.
    [[nodiscard]] std::string told() const;

    std::optional<std::string> apply(const std::string& command, Log& log);

private:
    void pass();
};

inline constexpr Side tyre = Side::second;

}  // namespace astragal::classical_hack
