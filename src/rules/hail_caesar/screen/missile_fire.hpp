#pragma once

#include "rules/hail_caesar/actions/shoot.hpp"
#include "rules/hail_caesar/screen/battle.hpp"

namespace astragal::hail_caesar {

Checked<action::Shoot> plan_shot(const Battle& battle, UnitId id, UnitId target);

template <class Visit>
void for_each_shot(const Battle& battle, UnitId id, Visit visit) {
    if (why_no_shot(battle.forces(), id)) return;
    const auto plan = [&](UnitId target) { return plan_shot(battle, id, target); };
    battle.for_each_plan(id, range_of(battle.profile(id), battle.rules()), plan, visit);
}

/// Shoots, and carries out what comes of any test.
Effect take_shot(Battle& battle, const action::Shoot& shot, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar
