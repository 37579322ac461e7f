#pragma once

#include "rules/classical_hack/actions/charge.hpp"
#include "rules/classical_hack/screen/movement.hpp"

// CH-29, CH-42: declaring charges, and the answers to them.

namespace astragal::classical_hack {

/// What a charge comes to. Its target is the footing of the piece that was named.
struct Onset {
    action::Charge charge;
    /// Absent for a step from a siege tower, or from one section to the next.
    std::optional<Course> course{};
};

/// The most that it could go: its move and the best of its dice.
Inches charge_reach(const Battle& battle, UnitId id, UnitId target);

Checked<Onset> plan_onset(const Battle& battle, UnitId id, UnitId target, Inches reach);

/// The first enemy who has declared a charge at it.
std::optional<UnitId> charger_of(const Battle& battle, UnitId id);

Checked<Onset> plan(const Battle& battle, const Charge& order);
void carry_out(Battle& battle, const Charge& order, const Onset& onset, Dice& dice, Log& log);
/// The odds that it arrives, and those of its first round if nobody else joins in.
std::vector<Forecast> rolls_of(const Battle& battle, const Onset& onset);

Checked<Allowed> plan(const Battle& battle, const Evade& order);
void carry_out(Battle& battle, const Evade& order, Allowed, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
