#pragma once

#include "rules/successors/model/forces.hpp"

namespace astragal::successors::action {

/// SU-43: a round of the melee that two units are in, with all who are joined to it.
struct Melee {
    static constexpr auto verb = "melee";
    static constexpr auto title = "Melee";

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void resolve(const Scene& scene) const;
};

/// SU-2: a round of every melee that has not had one this turn.
struct AllMelees {
    static constexpr auto verb = "fight";
    static constexpr auto title = "Fight every melee";

    [[nodiscard]] static bool applies(const Forces& forces);
    static void resolve(const Scene& scene);
    [[nodiscard]] AllMelees for_odds() const { return *this; }
};

}  // namespace astragal::successors::action
