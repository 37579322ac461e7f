#pragma once

#include "rules/classical_hack/actions/move.hpp"
#include "rules/classical_hack/screen/battle.hpp"
#include "rules/classical_hack/screen/commands.hpp"
#include "siege/berths.hpp"

// CH-3, CH-39

namespace astragal::classical_hack {

/// A way, and how the piece is to stand at its end.
struct Course {
    Way way;
    std::optional<Stance> end{};  ///< Absent if it is only to go as far as it can.
    Facing side = Facing::front;  ///< That of the target which it then touches.
};

/// Where its way starts: for troops on a wall, the foot of the steps.
Vec starting_point(const Battle& battle, UnitId id);
/// The point inside a wall, nearest to `from`, at which its steps begin.
Vec foot_of_steps(const Battle& battle, UnitId wall, Vec from);

/// To the nearest place against those `sides` of a piece that has room and a way.
std::optional<Course> course_to(const Battle& battle, UnitId id, UnitId target,
                                EnumSet<Facing> sides, Inches longest);
/// Toward any piece: by a way if there is one, and otherwise straight.
Course course_toward(const Battle& battle, UnitId id, UnitId target);
/// Whichever of a few straight lines takes it furthest from a point.
Course course_from(const Battle& battle, UnitId id, Vec danger, Inches distance);

/// The furthest stance with room within `distance`; nothing if it cannot move at all.
std::optional<Stance> furthest_on(const Battle& battle, UnitId id, const Course& course,
                                  Inches distance);

/// Moves it that far, with what befalls it on the way. Gives the inches gone.
Inches travel(Battle& battle, UnitId id, const Course& course, Inches distance, Dice& dice,
              Log& log);

/// Tells what stopped it, if it has `gone` less far along a course than `distance` allowed.
void tell_what_stops(const Battle& battle, UnitId id, const Course& course, Inches distance,
                     Inches gone, Log& log);

/// CH-33: the die that Alexander's vessel adds, if it is making for a breach.
bool may_dash(const Battle& battle, UnitId id, UnitId target);

Checked<Course> plan(const Battle& battle, const Move& order);
void carry_out(Battle& battle, const Move& order, const Course& course, Dice& dice, Log& log);
Checked<Course> plan(const Battle& battle, const Approach& order);
void carry_out(Battle& battle, const Approach& order, const Course& course, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
