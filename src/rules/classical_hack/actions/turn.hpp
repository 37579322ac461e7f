#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/classical_hack/model/gains.hpp"
#include "rules/classical_hack/model/scene.hpp"

// CH-1, CH-36: the turn, and how a siege ends.

namespace astragal::classical_hack {

/// Closes the phase in progress and opens the next, which may be in a new turn or be the end.
void next_phase(const Scene& scene, Foothold foothold);

/// After the shooting: last turn's move has cost a unit its bonus for standing still.
void forget_moves(const Scene& scene);

/// CH-2: who is to choose.
Side roll_initiative(const Scene& scene, const PerSide<UmpireModifier>& umpire = {});

/// CH-36: ends the battle if all the fugitives are safe, and says whether they are.
bool claim_sanctuary(const Scene& scene);

}  // namespace astragal::classical_hack
