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

/// MA-29: the men and the gear that go down with so many ladders or ropes.
void fall_from_ladders(Scene& scene, UnitId id, Kit kit, int pushed);

/// A turn by day at the foot of the walls: dropping, battering and climbing.
void press_walls(Scene& scene);

}  // namespace astragal::marnon
