#pragma once

#include "rules/classical_hack/model/forces.hpp"

namespace astragal::classical_hack {

/// CH-36: what only the positions can show.
struct Foothold {
    bool is_inside = false;
    bool is_on_route = false;  ///< Ahead of the king.

    bool operator==(const Foothold&) const = default;
};
BOOST_DESCRIBE_STRUCT(Foothold, (), (is_inside, is_on_route))

/// How near the besiegers are to winning.
struct Gains {
    int breaches = 0;  ///< Of those that are needed.
    bool is_inside = false;
    bool is_king_stopped = false;  ///< Cut off or taken.

    Gains(const Forces& forces, Foothold foothold);
    [[nodiscard]] int count() const {
        return breaches + (is_inside ? 1 : 0) + (is_king_stopped ? 1 : 0);
    }
    static int needed(const RuleData& rules) { return rules.victory.breaches + 2; }
};

/// CH-36: one of the fugitives is taken, so that the garrison can at best draw.
bool is_race_lost(const Forces& forces);

}  // namespace astragal::classical_hack
