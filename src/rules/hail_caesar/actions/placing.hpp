#pragma once

#include "rules/hail_caesar/model/forces.hpp"

namespace astragal::hail_caesar {

/// How one fighting unit stands: its supports, its ground and its commander.
struct Placing {
    UnitId unit{};
    Footing footing{};
    bool is_unmoved = false;  ///< HC-7: any shaken supports stood there already.
    int commander = 0;        ///< HC-25: the attacks that he adds.
    int general = 0;          ///< HC-77: those that the general adds.
    FightModifiers
        umpire{};  ///< HC-54: for one round, so `Melee` lists them and nobody keeps them.

    /// Its facts go under its handle. `is_sought` is for a unit that the fight has just come to.
    void describe(const FactList& all, const Forces& forces, bool is_sought);
};

/// HC-7, HC-12: why some support cannot be one.
Objection why_not_placed(std::span<const Placing> placings, const Forces& forces);

/// HC-25: takes each commander to the fight that he is said to have joined, or out of it.
void place_commanders(std::span<const Placing> placings, const Scene& scene);

}  // namespace astragal::hail_caesar
