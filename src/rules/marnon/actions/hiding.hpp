#pragma once

#include "rules/marnon/actions/facts.hpp"

// The hidden roster (MA-15). Who is on it never depends on who digs, so all may know.

namespace astragal::marnon {

/// MA-12: wherever the unit is.
Objection why_not_mine(const Siege& siege, UnitId id);

/// MA-14: for a unit that nothing shot, thrown or dropped can reach.
Objection why_out_of_reach(const Siege& siege, UnitId target);

namespace action {

struct Hide {
    static constexpr auto verb = "hide";
    static constexpr auto title = "Put it on the hidden roster";

    UnitId unit{};

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.can_act(unit) && siege.muster(unit).can_mine() && !siege.unit(unit).is_hidden;
    }
    [[nodiscard]] Objection check_units(const Siege& siege) const {
        return why_not_mine(siege, unit);
    }
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    void resolve(Scene& scene) const;
};

}  // namespace action

}  // namespace astragal::marnon
