#pragma once

#include "game/fact_list.hpp"
#include "rules/marnon/model/siege.hpp"

// MA-46: a unit as special rules see it. It is made from a Siege, so no rule can turn on a secret.

namespace astragal::marnon {

struct Troops {
    SpecialSet rules{};
    Armour armour{};
    Arms arms{};
    bool is_unformed = false;
    bool is_on_wall = false;

    [[nodiscard]] static Troops of(const Siege& siege, UnitId id);

    /// What holds for its own rules, and what holds for those of its enemy.
    [[nodiscard]] Circumstances state() const;
    [[nodiscard]] Circumstances as_enemy() const;

    /// For a roll that has no enemy.
    void describe_alone(FactList facts, const RuleData& data);
    /// Leaves out the armour, for a roll that lists it as a fact of its own.
    void describe_but_armour(FactList facts, const RuleData& data);
    void describe(FactList facts, const RuleData& data);
};

/// Whether to list the facts that only special rules ask about. The call that a game cites leaves
/// them out if neither unit has any.
bool lists_circumstances(const FactList& facts, const Troops& one, const Troops& other = {});

/// A move or a range, with what special rules add. They leave it at least an inch.
Inches lengthened(Inches usual, const Modifiers& inches);

Modifiers added_to_range(const Troops& shooters, Weapon weapon, const RuleData& rules);
/// MA-1, MA-3. It is never under the weapon's least range.
Inches reach_of(const Troops& shooters, Weapon weapon, const RuleData& rules);
/// For a unit with a weapon in hand.
Inches reach_of(const Siege& siege, UnitId id);

/// Men who dig or build.
struct Workforce {
    int men;  ///< That they count as. Special rules leave at least one, if there is any.
    Modifiers added;
};
Workforce diggers_of(int men, const SpecialSet& held, const RuleData& rules);
Workforce builders_of(int men, const SpecialSet& held, bool is_night, const RuleData& rules);

}  // namespace astragal::marnon
