#pragma once

#include "rules/marnon/scene.hpp"

// Fighting on the ground, in gaps and along the walls.

namespace astragal::marnon {

/// MA-38: whether two units are near enough to fight, and if so how.
std::optional<Contact> contact_between(const Siege& siege, UnitId attacker, UnitId defender);

/// MA-38: for a unit at a gap, against an enemy beyond who leaves it no room to form up.
std::optional<Contact> contact_in_file(const Siege& siege, UnitId attacker, UnitId defender);

/// Those of a unit who can strike on so wide a front. A unit strikes once a turn, and builders do
/// not strike at all (MA-23).
Fighters fighters_of(const Siege& siege, UnitId id, int front);

/// MA-38: the figures of each side that can strike.
int front_of(const Contact& contact, const RuleData& rules);

void join_melee(Scene& scene, const Contact& contact);

void fight_melees(Scene& scene);

}  // namespace astragal::marnon
