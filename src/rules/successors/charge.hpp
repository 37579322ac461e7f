#pragma once

#include "rules/successors/battle.hpp"

namespace astragal::successors {

/// SU-7, SU-42: why a unit can charge nobody now.
Objection why_no_charge(const Battle& battle, UnitId id);

/// Over open ground; from hold it is only a normal move.
Inches charge_reach(const Battle& battle, UnitId id);

/// A legal charge, and the melee that it starts if the target stands.
struct Onset {
    Contact contact;
    Stance to;
    Inches distance;
    RuleIds rules;
};

Checked<Onset> plan_charge(const Battle& battle, UnitId id, UnitId target);

void make_charge(Battle& battle, const Onset& onset, Log& log);

/// SU-29: a berserk unit's charge.
void rampage(Battle& battle, UnitId id, Dice& dice, Log& log);

}  // namespace astragal::successors
