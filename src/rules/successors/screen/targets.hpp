#pragma once

#include "rules/successors/actions/shoot.hpp"
#include "rules/successors/screen/charge.hpp"
#include "rules/successors/screen/missile_fire.hpp"

// Each visits every legal plan of one kind for a unit, in order of target.

namespace astragal::successors {

template <class Visit>
void for_each_charge(const Battle& battle, UnitId id, Visit visit) {
    if (why_no_charge(battle, id)) return;
    const auto plan = [&](UnitId target) { return plan_charge(battle, id, target); };
    battle.for_each_plan(id, charge_reach(battle, id), plan, visit);
}

template <class Visit>
void for_each_shot(const Battle& battle, UnitId id, Visit visit) {
    if (why_no_shot(battle, id)) return;
    const auto plan = [&](UnitId target) { return plan_shot(battle, id, target); };
    battle.for_each_plan(id, range_of(battle.troop(id), false, battle.rules()), plan, visit);
}

template <class Visit>
void for_each_raid(const Battle& battle, UnitId id, Visit visit) {
    if (why_no_raid(battle, id)) return;
    const auto plan = [&](UnitId target) { return plan_raid(battle, {id, target}); };
    const Inches range = range_of(battle.troop(id), false, battle.rules());
    battle.for_each_plan(id, charge_reach(battle, id) + range, plan, visit);
}

}  // namespace astragal::successors
