#pragma once

#include <limits>

#include "dice/dice.hpp"
#include "game/log.hpp"
#include "rules/marnon/rule_data.hpp"

// The rolls that kill men or frighten them. None needs a table.

namespace astragal::marnon {

/// Who acts, upon whom, and any rules that brought it about.
struct Parties {
    std::string_view who;
    std::string_view whom{};
    RuleIds rules{};
};

/// MA-1
int score_to_kill(Armour armour, const RuleData& rules);

/// Arrows, bolts or shot. A catapult's stone is an `Impact`.
struct Volley {
    Weapon weapon = Weapon::bow;
    int figures = 1;  ///< With bows.
    Armour armour{};
    bool has_cover = false;
    Inches distance{};
    Inches height{};                                ///< Of the target above the shooter.
    int targets = std::numeric_limits<int>::max();  ///< The figures that there are to kill.

    /// MA-30
    [[nodiscard]] Inches range() const { return distance + height; }
    [[nodiscard]] Call call() const;
};

bool is_in_range(Weapon weapon, Inches range, const RuleData& rules);

/// MA-1, MA-30, MA-31. Gives the kills.
int shoot(const Volley& volley, const Parties& parties, const RuleData& rules, Dice& dice,
          Log& log);

/// A catapult's stone, or something foul dropped or thrown.
struct Impact {
    int figures = 0;  ///< Within its circle.
    bool is_foul = false;

    [[nodiscard]] Call call() const;
};

/// MA-3: how many figures of a block, or of a line along a wall, lie within the circle.
int figures_in_circle(bool is_line, const RuleData& rules);

/// MA-3, MA-27. Gives whether it hits, and so kills them all.
bool lands(const Impact& impact, const Parties& parties, const RuleData& rules, Dice& dice,
           Log& log);

/// One side of a melee.
struct Fighters {
    int figures = 0;  ///< That can strike.
    Armour armour{};
    bool is_unformed = false;
    int strength = most_figures;  ///< All that it has to lose.
};

struct Melee {
    Fighters attacker;
    Fighters defender;

    [[nodiscard]] Call call() const;
};

struct Slain {
    int attackers = 0;
    int defenders = 0;
};

/// MA-1, MA-2. Both strike at once.
Slain fight(const Melee& melee, const Parties& parties, const RuleData& rules, Dice& dice,
            Log& log);

/// MA-2
bool must_test(int figures, int at_start, const RuleData& rules);
bool flees(std::string_view who, const RuleData& rules, Dice& dice, Log& log);

/// Ladders or ropes, with the men on them shared out evenly.
struct Ladders {
    int count = 0;
    int men = 0;

    /// MA-40: as many of a unit's `figures` as they hold.
    static Ladders manned(int count, int figures, const RuleData& rules);
    [[nodiscard]] Call call() const;
};

/// MA-29. Gives those that are pushed off, and the men who fall with them.
Ladders repel(const Ladders& ladders, const Parties& parties, const RuleData& rules, Dice& dice,
              Log& log);

/// MA-28. Gives the weapons that are disabled.
int catch_weapons(int weapons, const Parties& parties, const RuleData& rules, Dice& dice, Log& log);
Call call_to_catch(int weapons);

}  // namespace astragal::marnon
