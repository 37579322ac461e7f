#pragma once

#include "rules/hail_caesar/actions/melee.hpp"
#include "rules/hail_caesar/screen/battle.hpp"

// What each fighting unit has from its place on the table.

namespace astragal::hail_caesar {

/// HC-12: the friends that would support a unit on `base`, apart from those already `taken`.
std::vector<UnitId> supports_of(const Battle& battle, UnitId id, const Base& base,
                                std::span<const UnitId> taken = {});

/// Whether a support is the one behind its unit, and not on a flank.
bool is_behind(const Battle& battle, UnitId id, UnitId support);

/// HC-7: the friends that stand where they would support a unit, had they not moved while shaken.
std::vector<UnitId> bystanders_of(const Battle& battle, UnitId id);

/// A round of the whole fight that a contact is part of, with each unit as it stands.
action::Melee melee_around(const Battle& battle, const Contact& contact);

/// The one-to-one fight that a charge to `to` would start, with both sides' supports as they stand.
Engagement engagement_after(const Battle& battle, const Contact& contact, Stance to);

}  // namespace astragal::hail_caesar
