#pragma once

#include "rules/hail_caesar/battle.hpp"

namespace astragal::hail_caesar {

struct Shot {
    UnitId unit;
    UnitId target;
    Aim aim;
};

/// Why a unit can shoot at nobody now.
Objection why_no_shot(const Battle& battle, UnitId id);

Checked<Shot> plan_shot(const Battle& battle, UnitId id, UnitId target);

template <class Visit>
void for_each_shot(const Battle& battle, UnitId id, Visit visit) {
    if (why_no_shot(battle, id)) return;
    const auto plan = [&](UnitId target) { return plan_shot(battle, id, target); };
    battle.for_each_plan(id, range_of(battle.profile(id), battle.rules()), plan, visit);
}

/// Shoots, marks the casualties, and carries out what comes of any test.
Effect take_shot(Battle& battle, const Shot& shot, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar
