#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/classical_hack/model/scene.hpp"

// The moves that need a die.

namespace astragal::classical_hack {

/// CH-1, CH-3: a piece has one move, in the movement phase. `rule` is the one that would use it.
Objection why_not_its_move(const Forces& forces, UnitId id, RuleId rule);
/// CH-29, CH-41: why it cannot get off its carrier by an ordinary move.
Objection why_it_is_cargo(const Forces& forces, UnitId id);
/// Why it cannot be told to go anywhere now.
Objection why_no_move(const Forces& forces, UnitId id);

/// CH-33: Alexander's vessel adds a die when it makes for a breach.
inline bool can_dash(const Forces& forces, UnitId id) {
    return forces.muster(id).is_vessel() && forces.has_alexander(id);
}

// NOLINTBEGIN(modernize-use-nodiscard): at a real table the log tells how far a piece may go.
namespace action {

/// CH-3, CH-33: how far troops or a vessel can go.
struct Reach {
    static constexpr auto verb = "reach";
    static constexpr auto title = "Roll for a charge";

    UnitId unit{};
    bool is_charging = true;
    bool dashes = false;
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    Inches resolve(const Scene& scene) const;
};

/// CH-18, CH-35: how far a router or a fugitive can go.
struct Run {
    static constexpr auto verb = "run";
    static constexpr auto title = "Roll for its run";

    UnitId unit{};
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    Inches resolve(const Scene& scene) const;
};

/// CH-35, CH-36: fugitives go along their route, which may end the battle.
struct Flee {
    static constexpr auto verb = "flee";
    static constexpr auto title = "Flee";

    UnitId unit{};
    std::optional<Inches> clear{};
    std::optional<Inches> goes{};
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    void resolve(const Scene& scene) const;
};

/// CH-23: how far a crew moves its engine.
struct Push {
    static constexpr auto verb = "push";
    static constexpr auto title = "Push";

    UnitId unit{};
    bool is_on_ramp = false;
    UmpireModifier umpire{};
    UmpireModifier on_sway{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.muster(unit).is_engine() && forces.is_solid(unit);
    }
    [[nodiscard]] Objection check_units(const Forces& forces) const {
        return forces.why_not_free(unit);
    }
    [[nodiscard]] Objection check_turn(const Forces& forces) const {
        return why_no_move(forces, unit);
    }
    void describe(FactList& facts, const Forces& forces);
    Inches resolve(const Scene& scene) const;
    [[nodiscard]] Push for_odds() const { return *this; }
};

/// CH-23: a tower's push has taken it on to a ramp, or along one.
struct Sway {
    static constexpr auto verb = "sway";
    static constexpr auto title = "Roll for the ramp";

    UnitId unit{};
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.muster(unit).is(Kind::tower) && forces.is_solid(unit) &&
               forces.has(unit, Deed::moved) && !forces.has(unit, Deed::swayed);
    }
    [[nodiscard]] static Objection check_turn(const Forces& forces) {
        return forces.why_not_in(Phase::movement);
    }
    void describe(FactList& facts, const Forces& forces);
    void resolve(const Scene& scene) const;
    [[nodiscard]] Sway for_odds() const { return *this; }
};

/// CH-31
struct EnterShoals {
    static constexpr auto verb = "shoals";
    static constexpr auto title = "Enter a harbour or shoals";

    UnitId unit{};
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.muster(unit).is_vessel() && forces.unit(unit).is_present();
    }
    [[nodiscard]] static Objection check_turn(const Forces& forces) {
        return forces.why_not_in(Phase::movement);
    }
    void describe(FactList& facts, const Forces& forces);
    void resolve(const Scene& scene) const;
    [[nodiscard]] EnterShoals for_odds() const { return *this; }
};

}  // namespace action
// NOLINTEND(modernize-use-nodiscard)

}  // namespace astragal::classical_hack
