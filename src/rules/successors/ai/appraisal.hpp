#pragma once

#include "rules/successors/screen/battle.hpp"

namespace astragal::successors {

/// The value that each side of a fight can expect to lose (SU-37), routs included.
struct Prospect {
    double inflicted = 0;
    double suffered = 0;

    [[nodiscard]] double gain() const { return inflicted - suffered; }
    /// `boldness` is how much a general will lose for each point that he takes.
    [[nodiscard]] bool is_worth_it(double boldness) const {
        return inflicted > 0 && inflicted * boldness >= suffered;
    }
};

/// Two rounds on average dice, by the same rules that fight the melee.
Prospect appraise(const Battle& battle, const Contact& contact);

/// The same for a frontal charge that is not yet possible.
Prospect appraise(const Battle& battle, UnitId id, UnitId target);

/// The value that `kills` would take from a unit, in melee or out of it.
double harm(const Fighter& unit, int kills, bool is_fighting, const RuleData& rules);

/// The deciding general grows bolder as the day wears on, and with the larger army.
double boldness(const Battle& battle, Tactic tactic);

}  // namespace astragal::successors
