#pragma once

#include "rules/marnon/model/forces.hpp"

// Setting up, before the first turn (MA-37).

namespace astragal::marnon {

Objection why_not_deploy(const Siege& siege, UnitId id, Stance stance);
void deploy_at(Scene& scene, UnitId id, Stance stance);

/// To man a work or crew an engine, which before the first turn is done at once.
void post(Scene& scene, UnitId id, const Job& job);

}  // namespace astragal::marnon
