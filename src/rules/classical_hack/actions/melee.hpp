#pragma once

#include "rules/classical_hack/actions/piece_modifiers.hpp"
#include "rules/classical_hack/actions/strike.hpp"
#include "rules/classical_hack/model/scene.hpp"

namespace astragal::classical_hack {

/// A unit's blow in the first round of a melee that has not begun.
Strike opening_blow(const Forces& forces, const Contact& contact, UnitId id, bool is_charged_back);

namespace action {

/// CH-12: a round of the melee that two units are in, with all who are joined to it. The losers
/// then owe a test.
struct Melee {
    static constexpr auto verb = "melee";
    static constexpr auto title = "Melee";
    static constexpr Phase phase = Phase::melee;

    UnitId unit{};
    UnitId target{};
    PieceModifiers umpire{};

    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void resolve(const Scene& scene) const;
};

}  // namespace action
}  // namespace astragal::classical_hack
