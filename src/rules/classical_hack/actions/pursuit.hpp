#pragma once

#include "rules/classical_hack/model/scene.hpp"

// CH-43, CH-45

namespace astragal::classical_hack {

/// A router, an evader or a fugitive, who is lost if he is caught.
bool cannot_stand(const Forces& forces, UnitId id);

namespace action {

/// Troops on the ground go after an enemy who has routed from their melee.
struct Pursue {
    static constexpr auto verb = "pursue";
    static constexpr auto title = "Pursue";

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] static Objection check_turn(const Forces& forces) {
        return forces.why_not_in(Phase::melee);
    }
    void resolve(const Scene& scene) const;
};

/// Troops reach one who cannot stand.
struct Catch {
    static constexpr auto verb = "catch";
    static constexpr auto title = "Catch them";

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    void resolve(const Scene& scene) const;
};

}  // namespace action

}  // namespace astragal::classical_hack
