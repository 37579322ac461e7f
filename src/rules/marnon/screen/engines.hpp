#pragma once

#include "rules/marnon/actions/gear.hpp"

// Where engines go, and their crews.

namespace astragal::marnon {

/// Moves each engine of the trains to a free place in its side's zone.
void park_engines(Scene& scene);

/// A turn of a unit's order to build. What it finishes is set out in front of it.
void build_in_place(Scene& scene, UnitId id);

/// The unit falls in behind the engine, unless that is brought to it at deployment.
void take_up(Scene& scene, const action::Crew& crew);

/// Does nothing for a unit with no engine.
void leave_engine(Scene& scene, UnitId id);

}  // namespace astragal::marnon
