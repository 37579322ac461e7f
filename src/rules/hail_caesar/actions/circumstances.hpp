#pragma once

#include "rules/hail_caesar/model/engagement.hpp"

// HC-53: which conditions hold in a fight. They reach a roll only through its stage's key, which
// keeps those that the unit's own rules ask about. So no condition can be left out of a key.

namespace astragal::hail_caesar {

/// The conditions that a unit's special rules ask about.
struct Asked {
    Circumstances striking, struck, testing;

    static Asked by(const Fighter& unit, const RuleData& rules);
    [[nodiscard]] bool has(When when) const { return (striking | struck | testing).has(when); }
};

/// For each unit of each group.
using AskedInFight = std::array<std::array<Asked, 1 + room_for_supports>, room_for_attackers + 1>;

AskedInFight asked_in(const Engagement& engagement);
/// Whether any of them asks about it.
bool is_asked(const AskedInFight& asked, When when);

/// A unit's place in an engagement.
struct Member {
    std::size_t group;
    std::size_t unit;
};

/// How the fight stands for a unit's group.
struct Moment {
    bool is_opening;  ///< No round of this engagement has been fought before.
    Winner winner;    ///< Of the last round fought.
    bool is_flanked;
};

/// All but `against-shaken`, which a test cannot know.
Circumstances circumstances_of(const Engagement& engagement, Member own, Condition state,
                               Member enemy, Moment moment);

}  // namespace astragal::hail_caesar
