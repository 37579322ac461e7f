#pragma once

#include "rules/age_of_magic/model/battle.hpp"

// A charge, and the three answers to it.

namespace astragal::age_of_magic {

/// AM-26: it has been charged, and has yet to answer.
bool may_answer(const Battle& battle, UnitId id);
/// AM-26: if it is charged and given no answer, it braces.
bool braces_unbidden(const Battle& battle, UnitId id);
/// Of the charges on a unit that may answer, one at its front if there is any, or else the first.
const Contact& charge_to_meet(const Battle& battle, UnitId id);

namespace action {

/// AM-15: a unit reaches its enemy. They fight in the melee phase.
struct Charge {
    static constexpr auto verb = "charge";
    static constexpr auto title = "Charge, and fight later";

    UnitId unit{};
    UnitId target{};
    Facing facing = Facing::front;
    bool is_mutual = false;  ///< AM-24: the two charge each other.

    [[nodiscard]] bool applies(const Battle& battle) const {
        return find_contact(battle.record.contacts, unit, target) == nullptr;
    }
    [[nodiscard]] Objection check_units(const Battle& battle) const {
        return battle.why_not_enemies(unit, target);
    }
    [[nodiscard]] Objection check_turn(const Battle& battle) const;
    void describe(FactList& facts, const Battle& battle);
    [[nodiscard]] Objection check_facts(const Battle& battle) const;
    void resolve(const Scene& scene) const;
};

/// AM-17, AM-26: what the three answers have in common.
struct Answer {
    UnitId unit{};

    [[nodiscard]] bool applies(const Battle& battle) const;
    [[nodiscard]] Objection check_units(const Battle& battle) const;
    [[nodiscard]] Objection check_turn(const Battle& battle) const;
};

struct Brace : Answer {
    static constexpr auto verb = "brace";
    static constexpr auto title = "Brace";

    [[nodiscard]] Objection check_units(const Battle& battle) const;
    void resolve(const Scene& scene) const;
};

struct CounterCharge : Answer {
    static constexpr auto verb = "counter-charge";
    static constexpr auto title = "Counter-charge";

    /// Those that come from the same area as the charger that it turns to meet.
    std::vector<UnitId> alongside{};

    void describe(FactList& facts, const Battle& battle);
    void resolve(const Scene& scene) const;
};

/// Each of its chargers then has a Chase.
struct Evade : Answer {
    static constexpr auto verb = "evade";
    static constexpr auto title = "Evade";

    [[nodiscard]] Objection check_units(const Battle& battle) const;
    void resolve(const Scene& scene) const;
};

}  // namespace action

}  // namespace astragal::age_of_magic
