#pragma once

#include "rules/successors/battle.hpp"

namespace astragal::successors {

Emblem emblem_of(const Troop& troop);

/// These rules have no secrets, so every side sees the same.
/// With no `stances`, that of a real table.
Picture picture_of(const Setup& setup, const Roster& roster, std::span<const Stance> stances);

Picture picture_of(const Battle& battle);

}  // namespace astragal::successors
