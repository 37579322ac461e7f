#pragma once

#include "game/game.hpp"
#include "rules/classical_hack/melee.hpp"
#include "rules/classical_hack/scene.hpp"

// Melees, as far as they need no positions.

namespace astragal::classical_hack {

/// Records a new contact, with its disorder and its risk to commanders.
void meet(const Scene& scene, const Contact& contact);

/// CH-25, CH-30: what a charge must come through first. False if it is stopped there.
bool comes_to_grips(const Scene& scene, UnitId id, UnitId target, bool on_ladders);

/// CH-43, CH-45: a router, an evader or a fugitive, who is lost if he is caught.
bool cannot_stand(const Forces& forces, UnitId id);
void overrun(const Scene& scene, UnitId id, UnitId target);

/// All who are joined to a unit by contacts, itself included.
std::vector<UnitId> melee_around(const Roster& roster, UnitId id);

/// CH-12: one round of the melee that a unit is in. The losers then owe a test.
void fight_round(const Scene& scene, UnitId id);

/// The blows of that round, after the round as a whole if only two are in it.
std::vector<Forecast> odds_of_round(const Forces& forces, UnitId id);
/// The first round of a new contact, and the rolls that come before it.
std::vector<Forecast> odds_of_meeting(const Forces& forces, const Contact& contact);

}  // namespace astragal::classical_hack
