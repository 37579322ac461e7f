#pragma once

#include "field/detour.hpp"
#include "rules/hail_caesar/screen/battle.hpp"

// Where the drill would have a unit go.

namespace astragal::hail_caesar {

/// Troops that do better to shoot than to close.
bool is_shooter(const Battle& battle, UnitId id);

/// An army that holds its ground comes out when half the day is gone, or the enemy starts to break.
bool is_attacking(const Battle& battle, UnitId id, Tactic tactic);

/// Levies are slow to shed disorder, so they are not risked for a small gain.
inline bool is_levy(const Battle& battle, UnitId id) {
    return battle.profile(id).has(Special::levy);
}

struct Aiming {
    UnitId enemy;
    Inches distance;  ///< That it would like to close.
    bool is_ahead;
    std::optional<Detour> detour{};
};

/// Where a unit is bound, if it wants to go anywhere.
std::optional<Aiming> aim_of(const Battle& battle, UnitId id, Tactic tactic);

/// Whether only woods keep it from an enemy, which it could enter in open order.
bool should_open_out(const Battle& battle, UnitId id, const Aiming& aim);

/// Whether it is in a formation that has served its turn, and can form line.
bool should_form_line(const Battle& battle, UnitId id, Tactic tactic);

Inches gain_of(const Battle& battle, UnitId id, Stance to);

/// Straight on if that gets anywhere, without crowding through the formed friends in front.
std::optional<Stance> straight_on(const Battle& battle, UnitId id, const Aiming& aim, int moves);

/// Toward the enemy and facing it, by the nearest way that is open.
std::optional<Stance> wheel_in(const Battle& battle, UnitId id, const Aiming& aim, int moves);

}  // namespace astragal::hail_caesar
