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
    Charging charging;
};

Checked<Onset> plan_charge(const Battle& battle, UnitId id, UnitId target);

void make_charge(Battle& battle, const Onset& onset, Log& log);

/// Goes on with a charge that was halted, or whose target has chosen to stand.
void finish_charge(Battle& battle, const Step& step, Log& log);

/// SU-4: the light cavalry that are charged choose to flee.
void evade(Battle& battle);

/// SU-45: follows a target that has fled.
void pursue(Battle& battle, const Step& step, Log& log);

/// SU-43: the melee that would start if `id` struck `target` from where it stands.
Contact contact_between(const Battle& battle, UnitId id, UnitId target);

/// The charge on which the light cavalry that are charged must decide.
Checked<Onset> charge_awaited(const Battle& battle);

void strike_home(Battle& battle, const Contact& contact, Log& log);

}  // namespace astragal::successors
