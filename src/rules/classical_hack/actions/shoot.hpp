#pragma once

#include "rules/classical_hack/actions/volley.hpp"

namespace astragal::classical_hack {

/// CH-5, CH-6
Inches range_of(const Forces& forces, UnitId id);

/// CH-8: as far as the roster knows, neither it nor its carrier has moved since the last shooting.
bool has_stood_still(const Forces& forces, UnitId id);
/// CH-44: the cover that the roster knows of. A shed or mantlet in touch may give more.
Cover cover_of(const Forces& forces, UnitId id);

namespace action {

/// CH-44: what arrows, bolts and ball have in common.
struct Shot {
    static constexpr Phase phase = Phase::shooting;

    UnitId unit{};
    UnitId target{};
    bool is_stationary = false;
    Cover cover = Cover::none;
    UmpireModifier umpire{};

    [[nodiscard]] Volley volley(const Forces& forces, bool is_ball) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
};

/// Arrows, stones or bolts, at men.
struct Shoot : Shot {
    static constexpr auto verb = "shoot";
    static constexpr auto title = "Shoot";

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    void resolve(const Scene& scene) const;
    [[nodiscard]] Shoot for_odds() const { return *this; }
};

/// CH-21: ball, at a wall, vessel or engine.
struct Bombard : Shot {
    static constexpr auto verb = "bombard";
    static constexpr auto title = "Shoot ball";

    UmpireModifier on_try{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    void resolve(const Scene& scene) const;
    [[nodiscard]] Bombard for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::classical_hack
