#pragma once

#include "rules/successors/actions/charge.hpp"
#include "rules/successors/screen/battle.hpp"

namespace astragal::successors {

/// SU-7, SU-42: why a unit can charge nobody now.
Objection why_no_charge(const Battle& battle, UnitId id);

/// Over open ground; from hold it is only a normal move.
Inches charge_reach(const Battle& battle, UnitId id);

/// A legal charge, and where it ends if the target stands.
struct Onset {
    action::Charge charge;
    Stance to;
    Inches distance;
    RuleIds rules;
    Charging charging;
};

Checked<Onset> plan_charge(const Battle& battle, UnitId id, UnitId target);

void make_charge(Battle& battle, const Onset& onset, Dice& dice, Log& log);

/// Goes on with a charge that was halted, or whose target has chosen to stand.
void finish_charge(Battle& battle, const Step& step, Dice& dice, Log& log);

/// SU-4: the light cavalry that are charged choose to flee.
void evade(Battle& battle);

/// SU-45: follows a target that has fled.
void pursue(Battle& battle, const Step& step, Dice& dice, Log& log);

/// SU-43: the facts of a charge by `id` on `target`, from where it stands.
action::Charge charge_between(const Battle& battle, UnitId id, UnitId target);

/// The charge on which the light cavalry that are charged must decide.
Checked<Onset> charge_awaited(const Battle& battle);

}  // namespace astragal::successors
