#pragma once

#include "rules/successors/screen/battle.hpp"

// SU-7, SU-47: units on hold, and the moves that they halt.

namespace astragal::successors {

Objection why_no_hold(const Battle& battle, UnitId id);

/// Halts a move to `to` at the first point where an enemy on hold can answer it, and puts `step`
/// back on the agenda. If there is no such point, nothing changes.
[[nodiscard]] bool is_halted(Battle& battle, const Step& step, Stance to, Log& log);

/// Whether an enemy on hold could answer a unit where it stands.
bool is_covered(Battle& battle, UnitId id);

/// Asks those on hold about a unit that is not on the move, if any can answer it.
void offer_answer(Battle& battle, UnitId id);

/// The inches that a halted move has still to go.
Inches left_to_go(const Battle& battle);

/// Why the enemy cannot be left to come on.
Objection why_no_delay(const Battle& battle);

// Each of these settles the question that is put to the units on hold.

/// Those that can answer here will not be asked about this move again.
void let_pass(Battle& battle);
/// The move goes on by `inches`, or else to where the answers change, and they are asked again.
void delay(Battle& battle, std::optional<Inches> inches);
/// After a shot the move goes on, though others may yet answer it here.
void resume(Battle& battle);
/// A charge ends the move where it is, though others may yet answer the mover.
void cut_short(Battle& battle);

}  // namespace astragal::successors
