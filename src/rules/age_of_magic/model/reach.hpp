#pragma once

#include "rules/age_of_magic/model/party.hpp"

// How fast and how far a unit goes, and how far it shoots.

namespace astragal::age_of_magic {

/// AM-26: `doing` is charging or evading.
int speed_of(const Battle& battle, UnitId id, When doing);

/// AM-18: above 0 if the charger is the faster.
inline int lead_of(const Battle& battle, UnitId charger, UnitId evader) {
    return speed_of(battle, charger, When::charging) - speed_of(battle, evader, When::evading);
}

/// What a unit's special rules add to the reach of an order.
Modifiers added_to_reach(const Battle& battle, UnitId id, Errand errand);

/// AM-15, AM-23, AM-25: in areas, for a charge, a move, a shot or a hit and run.
inline int reach_of(const Battle& battle, UnitId id, Errand errand) {
    const Reaches& reach = battle.rules().reach;
    int areas = 1;
    if (errand == Errand::charge) areas = reach.charge;
    if (errand == Errand::shoot) areas = reach.shot;
    if (errand == Errand::hit_and_run) areas = reach.hit_and_run;
    if (!battle.has_special_rules(id)) return areas;
    // A unit that could not leave its area might never meet the enemy.
    const int least = errand == Errand::charge || errand == Errand::move ? 1 : 0;
    return std::max(areas + added_to_reach(battle, id, errand).total(), least);
}

}  // namespace astragal::age_of_magic
