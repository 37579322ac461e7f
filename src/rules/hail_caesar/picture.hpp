#pragma once

#include "rules/hail_caesar/battle.hpp"

namespace astragal::hail_caesar {

Emblem emblem_of(const Profile& unit);

/// These rules have no secrets, so every side sees the same.
/// With no `stances`, that of a real table.
Picture picture_of(const Setup& setup, const Roster& roster, std::span<const UnitId> supporting,
                   std::span<const Stance> stances);

Picture picture_of(const Battle& battle);

}  // namespace astragal::hail_caesar
