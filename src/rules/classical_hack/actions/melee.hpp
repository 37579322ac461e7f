#pragma once

#include "rules/classical_hack/model/scene.hpp"

namespace astragal::classical_hack::action {

/// CH-12: a round of the melee that two units are in, with all who are joined to it. The losers
/// then owe a test.
struct Melee {
    static constexpr auto verb = "melee";
    static constexpr auto title = "Melee";
    static constexpr Phase phase = Phase::melee;

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void resolve(const Scene& scene) const;
};

}  // namespace astragal::classical_hack::action
