#pragma once

#include "rules/classical_hack/battle.hpp"

namespace astragal::classical_hack {

/// Version 1 did not record which towers had swayed in the turn, so all keep their counts for it.
inline void upgrade_from(int version, Roster& roster) {
    if (version > 1) return;
    for (Unit& unit : roster.units) {
        if (unit.lurches > 0) unit.deeds.add(Deed::swayed);
    }
}

inline void upgrade_from(int version, State& state) {
    upgrade_from(version, state.roster);
}

}  // namespace astragal::classical_hack
