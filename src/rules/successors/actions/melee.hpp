#pragma once

#include <map>

#include "game/umpire_modifier.hpp"
#include "rules/successors/model/forces.hpp"

namespace astragal::successors::action {

/// SU-49: what the umpire adds to the blows of each unit.
using MeleeModifiers = std::map<UnitId, UmpireModifier>;

/// SU-43: a round of the melee that two units are in, with all who are joined to it.
struct Melee {
    static constexpr auto verb = "melee";
    static constexpr auto title = "Melee";

    UnitId unit{};
    UnitId target{};
    MeleeModifiers modifiers{};

    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    void resolve(const Scene& scene) const;
};

/// SU-2: a round of every melee that has not had one this turn.
struct AllMelees {
    static constexpr auto verb = "fight";
    static constexpr auto title = "Fight every melee";

    MeleeModifiers modifiers{};

    [[nodiscard]] static bool applies(const Forces& forces);
    void describe(FactList& facts, const Forces& forces);
    void resolve(const Scene& scene) const;
    [[nodiscard]] AllMelees for_odds() const { return *this; }
};

}  // namespace astragal::successors::action
