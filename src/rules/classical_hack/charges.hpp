#pragma once

#include "rules/classical_hack/movement.hpp"
#include "rules/classical_hack/postings.hpp"

// CH-29, CH-42: declaring charges, and the answers to them.

namespace astragal::classical_hack {

/// What a charge comes to.
struct Onset {
    enum class Manner : std::uint8_t { level, ladders, landing, ramming };

    Manner manner = Manner::level;
    UnitId target{};  ///< The footing of the piece that was named.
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
Checked<Allowed> plan(const Battle& battle, const Evade& order);
void carry_out(Battle& battle, const Evade& order, Allowed, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
