#pragma once

#include <gmock/gmock.h>

#include "rules/marnon/screen/battle.hpp"
#include "support/scripted_game.hpp"

namespace astragal::marnon {

using test::area;
using testing::HasSubstr;
using testing::Not;

inline constexpr Side besiegers = Side::first;
inline constexpr Side garrison = Side::second;

/// A little castle on a table 60" square, with its courtyard from 20, 42 to 42, 56.
///
/// Its south face is along y = 40: the battlemented wall `front` (x 20 to 30, with spot 1 at its
/// east end), a `gate` (30 to 32), the wall `bare` (32 to 40) and a `tower` (40 to 44). Walls are
/// 2" thick and 3" high, the gate is 1" thick, and the tower 5" high. All south of it is the camp.
struct Lineup {
    /// Each unit is its TOML keys. B1... face north, and G1... face south.
    std::vector<std::string> outside{};
    std::vector<std::string> inside{};
    /// What each side buys, of its 100 points, and then its orders at deployment.
    std::vector<std::string> train{};
    std::vector<std::string> stores{};
    std::string calendar = "month = 7";
    std::string weather = "1 1";  ///< The first day's dice.
    std::string terrain{};
    std::string works{};
    std::string outside_keys{};
    std::string inside_keys{};
    std::string house{};
    /// A last unit on each side, which keeps out of the way so that losses do not end the siege.
    bool has_reserves = true;

    [[nodiscard]] std::string toml() const;
};

/// A unit with the middle of its front at x, y. Up to 16 men stand four abreast.
std::string men(int figures, double x, double y, std::string_view more = "");
std::string men_on(int figures, std::string_view work, std::string_view more = "");

/// Idle men without bows are on the hidden roster, so archers are what tests shoot at.
inline constexpr auto archers = "arms = 'archers'";
inline constexpr auto horse = "arms = 'horse'";
inline constexpr auto half_armour = "armour = 'half'";
inline constexpr auto full_armour = "armour = 'full'";

/// Unless a test says otherwise, morale holds and every other die shows 1. So nobody is hurt, and
/// from March to October the weather is fine.
bool is_high(const Roll& roll);

/// What a ScriptedGame asks of a battle.
struct SiegeInPlay : Battle {
    [[nodiscard]] const Calendar& clock() const { return state().open.calendar; }
    [[nodiscard]] Stance stance(UnitId id) const { return siege().stance(id); }
};

class ScriptedSiege : public test::ScriptedGame<ScriptedSiege, SiegeInPlay> {
public:
    /// With the train still to be bought.
    explicit ScriptedSiege(const Lineup& lineup);
    /// Stops at the besiegers' orders for turn 1.
    static ScriptedSiege begun(const Lineup& lineup);

    /// Ends the besiegers' orders, if they are giving them.
    ScriptedSiege& hand_over();
    /// Hands over, and gives the garrison's order.
    ScriptedSiege& defend(const std::string& command);
    /// Plays so many, or until the end, by when every scripted roll must be used.
    ScriptedSiege& turns(int count);
    /// Plays on to the next day's first orders, with those dice for its weather.
    ScriptedSiege& dawn(const std::string& weather = "1 1");

    [[nodiscard]] Siege siege() const { return battle().siege(); }
    [[nodiscard]] const Secrets& secrets(Side side) const { return battle().state().secrets[side]; }
    [[nodiscard]] const Unit& unit(const std::string& name) const { return siege().unit(id(name)); }
    /// As the roster has it, secrets and all: "9/12; on W1, unformed".
    [[nodiscard]] std::string state(const std::string& name) const;
    /// In inches, with spots counted from 1.
    [[nodiscard]] double depth(const std::string& work, int spot) const;
    /// "3 4"
    [[nodiscard]] std::string open_spots(const std::string& work) const;
    /// All that the log has said, or all that one side has been told.
    [[nodiscard]] std::string told(std::optional<Side> side = std::nullopt) const;
    /// For an order of the side that is acting, each as "title: procedure arguments".
    [[nodiscard]] std::vector<std::string> odds(const std::string& command) const;
    /// The events that cite MA-`rule`.
    [[nodiscard]] int citing(int rule) const;

    std::optional<std::string> apply(const std::string& command, Log& log);
};

}  // namespace astragal::marnon
