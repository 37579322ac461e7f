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

struct Fallen {
    UnitId work;
    int spot;
};

/// MA-40: engines fall with their spots, and if a mine brings those down, so do the men. Those who
/// are left close up on what still stands, or come down.
void clear_fallen(Scene& scene, std::span<const Fallen> fallen, bool is_sudden);
void clear_fallen(Scene& scene, Fallen fallen);

}  // namespace astragal::marnon
