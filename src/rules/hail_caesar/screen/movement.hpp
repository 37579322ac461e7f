#pragma once

#include "rules/hail_caesar/screen/battle.hpp"

namespace astragal::hail_caesar {

/// HC-35: one move over open ground.
inline Inches move_of(const Battle& battle, UnitId id, Gait gait = Gait::ordinary) {
    return battle.forces().move_of(id, gait);
}

/// HC-45: why a unit cannot get to `to` in so many moves. With a `target` it is charging.
Objection why_out_of_reach(const Battle& battle, UnitId id, Stance to, int moves,
                           std::optional<UnitId> target = std::nullopt);

/// HC-39, HC-40, HC-46
Objection why_not_form(const Battle& battle, UnitId id, Formation formation);

/// HC-59: notes that a unit has moved in its command phase, if it is an engine.
void mark_hauled(Battle& battle, UnitId id, bool is_far);

/// Where a unit gets to, going one way without turning for at most `moves` and `most`.
Stance furthest(const Battle& battle, UnitId id, Bearing way, int moves,
                Inches most = longest_length, Gait gait = Gait::ordinary);

/// HC-46: `to` if the moves reach it, and otherwise as far toward it as they go.
Stance on_the_way_to(const Battle& battle, UnitId id, Stance to, int moves);

/// Puts a unit where it has been found to get to. Friends that it passed may disorder it (HC-29).
void pass_to(Battle& battle, UnitId id, Stance to, Dice& dice, Log& log,
             Gait gait = Gait::ordinary);

/// The same, and tells of the move.
void go(Battle& battle, UnitId id, Stance to, Dice& dice, Log& log, Gait gait = Gait::ordinary);

/// Goes to the `furthest` place, and tells of anything that stops it sooner than it should.
void go_along(Battle& battle, UnitId id, Bearing way, int moves, Inches most, Dice& dice, Log& log);

/// Slides units together, stopping all at the first obstacle to any. Gives the distance.
Inches slide_together(Battle& battle, std::span<const UnitId> units, Bearing way, Inches distance);

/// Tells what keeps units that were to slide further from going on.
void tell_what_stops(const Battle& battle, std::span<const UnitId> units, Bearing way, Log& log);

/// HC-45: how much of `most` a unit may slide by choice, for the ground and for keeping from the
/// enemy. Friends in its way are left to `slide_together`.
Inches free_reach(const Battle& battle, UnitId id, Bearing way, Inches most);

/// HC-50: one move straight back, in disorder if it is cut short.
void retreat(Battle& battle, UnitId id, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar
