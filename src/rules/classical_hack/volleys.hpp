#pragma once

#include "game/game.hpp"
#include "rules/classical_hack/scene.hpp"
#include "rules/classical_hack/shooting.hpp"

// Shots, rams and stones, as far as they need no positions.

namespace astragal::classical_hack {

/// Why it cannot shoot at `target`, however near that is.
Objection why_no_shot(const Forces& forces, UnitId id, UnitId target, bool is_ball);

/// CH-5, CH-6
Inches range_of(const Forces& forces, UnitId id);

/// With the cover that the roster knows of.
Volley volley_at(const Forces& forces, UnitId id, UnitId target, bool is_ball);

void fire(const Scene& scene, UnitId id, UnitId target, const Volley& volley);

/// CH-20: why a ram, or troops with stones, cannot make a try, however near the target is.
Objection why_no_batter(const Forces& forces, UnitId id, UnitId target);
Objection why_no_stones(const Forces& forces, UnitId id, UnitId target);
void batter(const Scene& scene, UnitId id, UnitId target);

std::vector<Forecast> odds_of_volley(const Forces& forces, UnitId id, UnitId target,
                                     const Volley& volley);
std::vector<Forecast> odds_of_battering(const Forces& forces, UnitId id, UnitId target);

}  // namespace astragal::classical_hack
