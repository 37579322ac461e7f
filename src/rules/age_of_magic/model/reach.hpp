#pragma once

#include "rules/age_of_magic/model/party.hpp"

// How fast and how far a unit goes, and how far it shoots.

namespace astragal::age_of_magic {

/// AM-26: `doing` is charging or evading.
inline int speed_of(const Battle& battle, UnitId id, When doing) {
    const Speeds& speed = battle.rules().speed;
    const Unit& unit = battle.unit(id);
    const int on_foot = unit.order == Formation::close ? speed.close_foot : speed.skirmish_foot;
    return (unit.is_mounted ? speed.cavalry.value : on_foot) +
           bonus_of(battle, id, On::speed, {doing});
}

/// AM-18: above 0 if the charger is the faster.
inline int lead_of(const Battle& battle, UnitId charger, UnitId evader) {
    return speed_of(battle, charger, When::charging) - speed_of(battle, evader, When::evading);
}

/// What a unit's special rules add to the reach of an order.
Modifiers added_to_reach(const Battle& battle, UnitId id, Errand errand);
/// `areas` with that added.
int reach_with_rules(const Battle& battle, UnitId id, Errand errand, int areas);

/// AM-15, AM-23, AM-25: in areas, for a charge, a move, a shot or a hit and run.
inline int reach_of(const Battle& battle, UnitId id, Errand errand) {
    const Reaches& reach = battle.rules().reach;
    int areas = 1;
    if (errand == Errand::charge) areas = reach.charge;
    if (errand == Errand::shoot) areas = reach.shot;
    if (errand == Errand::hit_and_run) areas = reach.hit_and_run;
    return battle.setup->has_special_rules ? reach_with_rules(battle, id, errand, areas) : areas;
}

}  // namespace astragal::age_of_magic
