#pragma once

#include "rules/successors/model/forces.hpp"

namespace astragal::successors {

/// SU-17, SU-42: why a unit can charge nobody, whatever the time.
Objection why_not_ready(const Forces& forces, UnitId id);
/// SU-7, SU-13
Objection why_never_on_hold(const Troop& troop);

namespace action {

/// SU-43: a unit reaches its enemy.
struct Charge {
    static constexpr auto verb = "charge";
    static constexpr auto title = "Charge, and fight later";

    UnitId unit{};
    UnitId target{};
    bool is_unhindered = true;  ///< SU-5: or else it earns no bonus.
    Facing facing = Facing::front;
    bool rough = false;
    bool countercharge = false;

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Forces& forces) const;
    void resolve(const Scene& scene) const;

    /// SU-25, SU-30: why these troops would never seek this fight.
    [[nodiscard]] Objection why_unwilling(const Forces& forces) const;
    /// The melee that it starts.
    [[nodiscard]] Contact contact() const {
        return {unit,  target,       facing, is_unhindered ? Round::charge : Round::first,
                rough, countercharge};
    }
};

}  // namespace action

}  // namespace astragal::successors
