#pragma once

#include "rules/successors/screen/battle.hpp"

namespace astragal::successors {

/// SU-10, SU-34, SU-42: why a unit has no move now.
Objection why_no_move(const Battle& battle, UnitId id);

/// A unit's move over open ground, on a road if it stands on one.
Inches move_of(const Battle& battle, UnitId id);

/// A legal move.
struct Manoeuvre {
    Stance to;
    RuleIds rules;
    Objection halt{};  ///< What makes it shorter than was wanted.
};

Checked<Manoeuvre> plan_move(const Battle& battle, UnitId id, Stance to);

/// Where a unit is wanted to go.
struct Course {
    Bearing heading;
    Bearing facing;  ///< It wheels toward this as far as half of its move allows.
    Inches distance = longest_length;
};

/// The longest legal move along a course. Refused only if the unit can get nowhere.
Checked<Manoeuvre> plan_course(const Battle& battle, UnitId id, Course course);

void make_move(Battle& battle, UnitId id, const Manoeuvre& move, Log& log);

/// Goes on with a move that was halted.
void finish_move(Battle& battle, const Step& step, Log& log);

/// SU-10: straight ahead by up to `inches`, or why the unit can get nowhere.
Objection advance(Battle& battle, UnitId id, Inches inches, Log& log);

}  // namespace astragal::successors
