#pragma once

#include "rules/marnon/scene.hpp"

namespace astragal::marnon {

/// That of its engine, if it can work one, or else its bows.
std::optional<Weapon> weapon_in_hand(const Siege& siege, UnitId id);

/// MA-25, MA-33, MA-34: what stops a weapon just now, whatever its target.
Objection why_no_missiles(const Siege& siege, Weapon weapon);

/// MA-3, MA-39: false while its engine is being loaded.
bool is_loaded(const Siege& siege, UnitId id);

/// Marks a unit as having shot, and has it start to load.
void spend_shot(Scene& scene, UnitId id);

/// MA-30, MA-31: the shot at a unit. A catapult's has only its weapon and its range.
Checked<Volley> aim_at(const Siege& siege, UnitId id, UnitId target);

/// MA-3, MA-27: what a catapult would throw at a unit.
Impact impact_on(const Siege& siege, UnitId id, UnitId target);

/// Rolls it, and removes the dead.
void let_fall(Scene& scene, const Impact& impact, UnitId id, UnitId target, const RuleIds& cited);
void loose(Scene& scene, const Volley& volley, UnitId id, UnitId target);

/// Whether a unit's artillery bears on a spot of a work.
bool bears_on(const Siege& siege, UnitId id, UnitId work, int spot);

/// A turn's shooting, at men and at walls.
void shoot_all(Scene& scene);

}  // namespace astragal::marnon
