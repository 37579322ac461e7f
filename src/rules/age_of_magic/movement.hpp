#pragma once

#include <boost/container/small_vector.hpp>

#include "rules/age_of_magic/battle.hpp"

// Charges, the answers to them, and moves.

namespace astragal::age_of_magic {

using Units = boost::container::small_vector<UnitId, 8>;

/// AM-16, AM-24: each charge meets its target, or whoever comes between.
void make_charges(Battle& battle, Log& log);

/// AM-26: it has been charged, and has yet to answer.
bool may_respond(const Battle& battle, UnitId id);
Objection why_not_respond(const Battle& battle, UnitId id, Response response);
void respond(Battle& battle, UnitId id, Response response, Log& log);
/// Of the charges on a unit that may respond, one at its front if there is any, or else the first.
const Contact& charge_to_meet(const Battle& battle, UnitId id);

/// AM-16, AM-25: those at whom a unit can shoot in this turn, the likeliest first.
Units marks_of(const Battle& battle, UnitId id);
/// It has several, and has yet to choose.
bool may_aim(const Battle& battle, UnitId id);

/// AM-18: settles each evasion that speed decides, and lists the rest as rolls.
void begin_evasions(Battle& battle, Log& log);
void settle_chase(Battle& battle, UnitId charger, UnitId evader, bool is_caught, Log& log);

/// Evaders who are clear fall back, and those who are left to move do so.
void finish_movement(Battle& battle, Log& log);

/// AM-26: those who have been struck once more fall back.
void finish_disengaging(Battle& battle, Log& log);

}  // namespace astragal::age_of_magic
