#pragma once

#include "rules/marnon/scene.hpp"

namespace astragal::marnon {

/// What a unit has to climb a wall with.
struct Escalade {
    Gear means{};  ///< A siege tower, ladders or ropes, the best first.
    int count = 1;

    /// MA-38
    [[nodiscard]] int attackers(const RuleData& rules) const;
    [[nodiscard]] int defenders(const RuleData& rules) const;
};

/// MA-4, MA-39
Checked<Escalade> escalade_of(const Siege& siege, UnitId id, UnitId work);

/// MA-29: a defender's try at the ladders or ropes of a unit, and the loss of all that fall.
void push_off(Scene& scene, UnitId defender, UnitId id, Kit kit, const Ladders& ladders);

/// A turn by day at the foot of the walls: battering and climbing.
void press_walls(Scene& scene);

}  // namespace astragal::marnon
