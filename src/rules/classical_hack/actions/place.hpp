#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/classical_hack/model/scene.hpp"

// CH-29, CH-40, CH-41: who stands on what.

namespace astragal::classical_hack {

/// CH-28, CH-41: why a piece can never be put anywhere by itself.
Objection why_not_placed_alone(const Forces& forces, UnitId id);
/// CH-33: why it cannot be deployed ashore.
Objection why_it_stays_aboard(const Forces& forces, UnitId id);

/// CH-17: for troops who attack or land from a vessel.
void assault_from_vessel(const Scene& scene, UnitId id);

namespace action {

/// Troops man a wall, a piece boards a vessel or siege tower, or a commander joins a unit.
struct Place {
    static constexpr auto verb = "place";
    static constexpr auto title = "Put the first on the second";

    UnitId unit{};
    UnitId target{};
    UmpireModifier umpire{};  ///< For the risk to a commander who joins a melee.

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    void resolve(const Scene& scene) const;
};

/// Attackers take a wall on which no troops are left to stop them.
struct Storm {
    static constexpr auto verb = "storm";
    static constexpr auto title = "Take the wall by storm";

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const {
        return forces.why_not_free(unit);
    }
    void resolve(const Scene& scene) const;
};

/// A piece leaves whatever carries it.
struct SetDown {
    static constexpr auto verb = "down";
    static constexpr auto title = "Land, or come down";

    UnitId unit{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.unit(unit).on && !why_not_placed_alone(forces, unit);
    }
    void resolve(const Scene& scene) const;
};

}  // namespace action

}  // namespace astragal::classical_hack
