#pragma once

#include "rules/hail_caesar/battle.hpp"
#include "rules/hail_caesar/round.hpp"

// Engagements as they stand on the table.

namespace astragal::hail_caesar {

/// HC-12: the friends that would support a unit on `base`, apart from those already `taken`.
std::vector<UnitId> supports_of(const Battle& battle, UnitId id, const Base& base,
                                std::span<const UnitId> taken = {});

/// Whether a support is the one behind its unit, and not on a flank.
bool is_behind(const Battle& battle, UnitId id, UnitId support);

/// The supports of every fight, whether or not it has been fought this turn.
std::vector<UnitId> supporting(const Battle& battle);

/// HC-12: whether a unit supports a fight that is under way. The neighbours of a charge are not
/// held by it before its first round, so that a line can charge, or be charged, unit by unit.
bool is_held_in_support(const Battle& battle, UnitId id);

/// HC-7: the friends that stand where they would support a unit, had they not moved while shaken.
std::vector<UnitId> bystanders_of(const Battle& battle, UnitId id);

/// The whole engagement that a contact is part of.
Melee melee_around(const Battle& battle, const Contact& contact);

/// The one-to-one fight that a charge to `to` would start, with both sides' supports as they stand.
Engagement engagement_after(const Battle& battle, const Contact& contact, Stance to);

}  // namespace astragal::hail_caesar
