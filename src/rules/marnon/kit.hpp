#pragma once

#include "rules/marnon/scene.hpp"

// The gear that units carry.

namespace astragal::marnon {

/// MA-19, MA-20: the most of something that a unit can carry, beside its other gear.
int capacity_for(const Siege& siege, UnitId id, Kit kit);

/// What it would carry if it took all that it can use.
int fill_of(const Outlook& outlook, UnitId id, Kit kit);

/// `count` is what it is to carry in all.
Objection why_not_take(const Outlook& outlook, UnitId id, Kit kit, int count);
void take(Scene& scene, UnitId id, Kit kit, int count);

/// MA-19, MA-20: drops what a unit has lost the men to carry or push.
void shed_gear(Scene& scene, UnitId id);

/// MA-36: cats and pavises enough for every man.
bool is_sheltered(const Siege& siege, UnitId id);

/// MA-36: a stake for each file.
bool is_staked(const Siege& siege, UnitId id);

}  // namespace astragal::marnon
