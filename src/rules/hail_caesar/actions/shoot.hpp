#pragma once

#include "rules/hail_caesar/actions/volley.hpp"
#include "rules/hail_caesar/model/forces.hpp"

namespace astragal::hail_caesar {

/// HC-31, HC-48: why a unit can shoot at nobody this turn.
Objection why_no_shot(const Forces& forces, UnitId id);

/// HC-59: the moves that an engine has made this turn, counting no further than two.
int moves_hauled(const Forces& forces, UnitId id);

namespace action {

/// HC-37, HC-48
struct Shoot {
    static constexpr auto verb = "shoot";
    static constexpr auto title = "Shoot";

    UnitId unit{};
    UnitId target{};
    Aim aim{};
    bool holds = true;  ///< HC-18: a target that wavers holds in disorder, and does not retreat.
    int moves = 0;      ///< HC-59: those that an engine has made this turn.

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Forces& forces) const;
    /// Gives what the target's test, if it takes one, does to it.
    [[nodiscard]] Effect resolve(const Scene& scene) const;

    /// That part of `check_facts` which needs only the range and the moves.
    [[nodiscard]] Objection check_range(const Forces& forces) const;
    /// That part of `check_turn` which is for any but closing shots.
    [[nodiscard]] Objection check_shooting_phase(const Forces& forces) const;
};

}  // namespace action

}  // namespace astragal::hail_caesar
