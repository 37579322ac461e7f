#pragma once

#include <boost/container/small_vector.hpp>

#include "rules/age_of_magic/model/battle.hpp"

// Charges, the answers to them, and moves.

namespace astragal::age_of_magic {

using Units = boost::container::small_vector<UnitId, 8>;

/// AM-16, AM-24: each charge meets its target, or whoever comes between.
void make_charges(const Scene& scene);

Objection why_not_respond(const Battle& battle, UnitId id, Response response);
void respond(const Scene& scene, UnitId id, Response response);

/// AM-16, AM-25: those at whom a unit can shoot in this turn, the likeliest first.
Units marks_of(const Battle& battle, UnitId id);
/// It has several, and has yet to choose.
bool may_aim(const Battle& battle, UnitId id);

/// Aims and answers for each unit that its player has left alone.
void answer_for_the_rest(const Scene& scene);

/// Evaders who are clear fall back, and those who are left to move do so.
void finish_movement(Battle& battle, Log& log);

/// AM-26: those who have been struck once more fall back.
void finish_disengaging(Battle& battle, Log& log);

}  // namespace astragal::age_of_magic
