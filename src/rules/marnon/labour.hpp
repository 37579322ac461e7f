#pragma once

#include "rules/marnon/scene.hpp"

// Building in the field.

namespace astragal::marnon {

/// MA-23: whatever it is to make.
Objection why_not_work(const Siege& siege, UnitId id);
/// MA-23, MA-24
Objection why_not_build(const Siege& siege, UnitId id, Gear gear);

/// MA-21, MA-23
int man_turns_for(const Setup& setup, Gear gear);

/// MA-23, MA-25: a turn's work on something, or with nothing on the moat. Gives how many are made,
/// up to `wanted`.
int toil(Scene& scene, UnitId id, std::optional<Gear> gear, int wanted);

/// A turn of a unit's order to build.
void build_on(Scene& scene, UnitId id);

/// MA-21, MA-39: what is half made stays behind when its builders march.
void abandon_work(Scene& scene, UnitId id);

/// "12 of 25 man-turns"
std::string labour_text(const Siege& siege, UnitId id);

}  // namespace astragal::marnon
