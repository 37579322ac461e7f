#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/classical_hack/model/scene.hpp"

// Ramps, fascines and fenders.

namespace astragal::classical_hack {

bool is_unfinished_ramp(const Forces& forces, UnitId id);

namespace action {

/// CH-24: a turn's work on a ramp.
struct Build {
    static constexpr auto verb = "build";
    static constexpr auto title = "Build on";

    UnitId unit{};
    std::optional<Inches> clear{};
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return is_unfinished_ramp(forces, unit);
    }
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    void resolve(const Scene& scene) const;
};

/// CH-27: troops throw their fascines into a ditch.
struct Fill {
    static constexpr auto verb = "fill";
    static constexpr auto title = "Fill the ditch";

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.unit(unit).fascines > 0 && forces.muster(target).work == Work::ditch;
    }
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void resolve(const Scene& scene) const;
};

/// CH-27: troops pile their fascines along their front.
struct Barricade {
    static constexpr auto verb = "barricade";
    static constexpr auto title = "Barricade";

    UnitId unit{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.unit(unit).fascines > 0;
    }
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void resolve(const Scene& scene) const;
};

/// CH-27: a wall is padded from its side's store of fenders.
struct Pad {
    static constexpr auto verb = "pad";
    static constexpr auto title = "Hang fenders";

    UnitId unit{};

    [[nodiscard]] bool applies(const Forces& forces) const { return forces.is_wall(unit); }
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] static Objection check_turn(const Forces& forces);
    void resolve(const Scene& scene) const;
};

}  // namespace action

}  // namespace astragal::classical_hack
