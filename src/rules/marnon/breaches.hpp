#pragma once

#include "rules/marnon/scene.hpp"

// Battering walls.

namespace astragal::marnon {

/// What a unit would batter with.
std::optional<Breacher> breacher_of(const Siege& siege, UnitId id);

constexpr bool is_artillery(std::optional<Breacher> breacher) {
    return breacher == Breacher::catapult || breacher == Breacher::cannon;
}

/// MA-9, MA-11, MA-36: wherever the unit is.
Objection why_not_batter(const Siege& siege, UnitId id, UnitId work, int spot);

/// The ram, or the axes, that a unit has at work.
int weapons_at_wall(const Siege& siege, UnitId id);

/// MA-9, MA-10, MA-11, MA-36: a shot at the spot of a unit's order, or a turn's work on it by so
/// many `weapons`. Gives whether that breaches it.
bool batter(Scene& scene, UnitId id, int weapons);

/// MA-40: an engine falls with its spot, and if a mine brings that down, so do the men.
void clear_fallen_spot(Scene& scene, UnitId work, int spot, bool is_sudden);

/// Those who are left on a breached work close up on what stands of it, or come down.
void move_off_gaps(Scene& scene, UnitId work);

}  // namespace astragal::marnon
