#pragma once

#include "rules/classical_hack/screen/battle.hpp"
#include "rules/classical_hack/screen/commands.hpp"

// How the besiegers' drill brings its engines to the walls.

namespace astragal::classical_hack {

/// The nearest standing work that a piece outside can march up to: one of the compound's, if any.
std::optional<UnitId> way_in_for(const Battle& battle, UnitId id);

/// The wall that an engine should work on, from the water or from the land.
std::optional<UnitId> wall_for(const Battle& battle, UnitId engine);

/// The first breach starts the race, so it waits for troops who can go through, while time allows.
bool is_too_soon_to_breach(const Battle& battle, UnitId wall);

/// `id` is the engine, or the vessel under it.
std::optional<Order> bring_to_bear(const Battle& battle, UnitId id, UnitId engine);

/// The ground that the rams ashore have still to cross. An engine cannot stop among troops, and is
/// too slow to be sure of getting past them.
std::vector<Base> lanes_of_rams(const Battle& battle);

}  // namespace astragal::classical_hack
