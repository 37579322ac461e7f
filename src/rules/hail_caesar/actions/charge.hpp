#pragma once

#include "rules/hail_caesar/actions/response.hpp"

namespace astragal::hail_caesar {

/// HC-7: why a unit may charge nobody.
Objection why_no_charge(const Forces& forces, UnitId id);
/// HC-39: that, or why it may not charge this enemy, however near.
Objection why_no_charge(const Forces& forces, UnitId id, UnitId target);

/// HC-30, HC-49: whether a side of a unit can take a charger. It has two flanks.
bool is_side_open(const Forces& forces, UnitId target, Facing facing);
Refusal side_is_taken(UnitId target);

/// HC-52: a fight is of one unit against several, so two fights never merge.
bool has_room_to_fight(const Forces& forces, UnitId id, UnitId enemy);

namespace action {

/// HC-11: a unit comes to touch its enemy, with a charge or without.
struct Charge {
    static constexpr auto verb = "charge";
    static constexpr auto title = "Charge, and fight later";

    UnitId unit{};
    UnitId target{};
    Facing facing = Facing::front;
    bool is_charging = true;
    bool touches = false;  ///< It did not move into this fight, so nothing can bar it.
    bool countercharge = false;
    bool closes_ranks = false;

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Forces& forces) const;
    void resolve(const Scene& scene) const;

    [[nodiscard]] Contact contact() const { return {unit, target, facing}; }
    /// HC-52: whether it joins a fight that has had this turn's round.
    [[nodiscard]] bool comes_late(const Forces& forces) const;
};

}  // namespace action

}  // namespace astragal::hail_caesar
