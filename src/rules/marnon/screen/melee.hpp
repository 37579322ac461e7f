#pragma once

#include "rules/marnon/model/forces.hpp"

// Who is near enough to fight, on the ground, in gaps and along the walls.

namespace astragal::marnon {

/// MA-38: whether two units are near enough to fight, and if so how.
std::optional<Contact> contact_between(const Siege& siege, UnitId attacker, UnitId defender);

/// MA-38: for a unit at a gap, against an enemy beyond who leaves it no room to form up.
std::optional<Contact> contact_in_file(const Siege& siege, UnitId attacker, UnitId defender);

void fight_melees(Scene& scene);

}  // namespace astragal::marnon
