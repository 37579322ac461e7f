#pragma once

#include "rules/hail_caesar/actions/charge.hpp"
#include "rules/hail_caesar/actions/evade.hpp"
#include "rules/hail_caesar/actions/shoot.hpp"
#include "rules/hail_caesar/screen/movement.hpp"

namespace astragal::hail_caesar {

/// A charge that reaches, if its target stands.
struct Onset {
    Contact contact;
    Stance to;
    Inches distance;
};

Checked<Onset> plan_charge(const Battle& battle, UnitId id, UnitId target, int moves);

template <class Visit>
void for_each_charge(const Battle& battle, UnitId id, int moves, Visit visit) {
    const auto plan = [&](UnitId target) { return plan_charge(battle, id, target, moves); };
    battle.for_each_plan(id, move_of(battle, id, Gait::charging) * moves, plan, visit);
}

std::optional<UnitId> nearest_chargeable(const Battle& battle, UnitId id, int moves);

/// Puts a charge to its target, once the questions before it are answered.
void declare_charge(Battle& battle, UnitId id, UnitId target, int moves);

/// HC-36: why the target of the charge now in question cannot give an answer.
Objection why_not_respond(const Battle& battle, Response response);

/// Those that its target would take.
action::Shoot closing_shots_at(const Question& charge);

/// The roll that its target would make to evade, with the moves that it needs, if any are enough.
action::Evade evasion_foreseen(const Battle& battle);

/// Whether the target has more choice than to stand. If not, `meet_charge` needs no player.
bool has_response(const Battle& battle);

/// Carries out the charge now in question, with its target's answer.
void meet_charge(Battle& battle, Response response, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar
