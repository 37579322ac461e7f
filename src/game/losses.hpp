#pragma once

#include <algorithm>
#include <map>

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

/// What each unit lacked at the start, which is no loss of this battle's.
class EarlierLosses {
public:
    EarlierLosses() = default;
    explicit EarlierLosses(const Picture& start) {
        for (const RosterEntry& entry : start.entries) {
            if (is_of_an_army(entry)) lacked_[entry.unit] = strength_lost(entry);
        }
    }

    [[nodiscard]] int brought(const RosterEntry& entry) const {
        return std::max(entry.full_strength - lacked(entry), 0);
    }
    [[nodiscard]] int lost_since(const RosterEntry& entry) const {
        return std::max(strength_lost(entry) - lacked(entry), 0);
    }

private:
    [[nodiscard]] int lacked(const RosterEntry& entry) const {
        const auto found = lacked_.find(entry.unit);
        return found != lacked_.end() ? found->second : 0;
    }

    std::map<UnitId, int> lacked_;
};

inline ArmyLosses army_losses(const Picture& picture, const EarlierLosses& earlier = {}) {
    ArmyLosses losses;
    for (const RosterEntry& entry : picture.entries) {
        if (!is_of_an_army(entry)) continue;
        losses.lost[entry.side] += earlier.lost_since(entry);
        losses.full_strength[entry.side] += earlier.brought(entry);
    }
    return losses;
}

}  // namespace astragal
