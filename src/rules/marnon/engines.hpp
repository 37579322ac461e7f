#pragma once

#include "rules/marnon/scene.hpp"

// Engines, wagons and barricades as pieces on the table.

namespace astragal::marnon {

/// MA-22: puts the engines and wagons that both sides have bought in their zones.
void set_out_trains(Scene& scene);

/// Gives a unit what it has built. What it cannot carry goes to the stores.
void deliver(Scene& scene, UnitId id, Gear gear, int count);

/// The unit falls in behind the engine, or with `is_brought`, has it brought to where it stands.
void take_up(Scene& scene, UnitId id, UnitId engine, bool is_brought);

/// Does nothing for a unit with no engine.
void leave_engine(Scene& scene, UnitId id);

/// MA-20: a horse counts as several men.
bool can_haul(const Siege& siege, UnitId id);

/// MA-9, MA-39: it has an engine, and men enough to work it.
bool can_work_engine(const Siege& siege, UnitId id);

}  // namespace astragal::marnon
