#pragma once

#include <algorithm>

#include "game/picture.hpp"

// How losses are counted, by the lab and by a game's report alike.

namespace astragal {

/// It is on the roster for its strength, and is not a wall or the like.
inline bool is_of_an_army(const RosterEntry& entry) {
    return entry.full_strength > 0 && !is_work(entry.emblem);
}

/// It is destroyed or in flight.
inline bool has_fallen(const RosterEntry& entry) {
    return (!entry.is_present && entry.strength == 0) ||
           std::ranges::count(entry.remarks, Counter::fleeing, &Remark::counter) > 0;
}

/// A unit in flight counts whole, as it does toward defeat.
inline int strength_lost(const RosterEntry& entry) {
    return entry.full_strength - (has_fallen(entry) ? 0 : std::max(entry.strength, 0));
}

/// In the picture's `measure`.
struct ArmyLosses {
    PerSide<int> lost{};
    PerSide<int> full_strength{};

    [[nodiscard]] double share(Side side) const {
        return static_cast<double>(lost[side]) / std::max(full_strength[side], 1);
    }
};

inline ArmyLosses army_losses(const Picture& picture) {
    ArmyLosses losses;
    for (const RosterEntry& entry : picture.entries) {
        if (!is_of_an_army(entry)) continue;
        losses.lost[entry.side] += strength_lost(entry);
        losses.full_strength[entry.side] += entry.full_strength;
    }
    return losses;
}

}  // namespace astragal
