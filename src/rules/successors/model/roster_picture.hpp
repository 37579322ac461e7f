#pragma once

#include "game/picture.hpp"
#include "rules/successors/model/clock.hpp"

namespace astragal::successors {

Emblem emblem_of(const Troop& troop);

/// These rules have no secrets, so every side sees the same. A real table has no `stances`.
Picture picture_of(const Setup& setup, const Roster& roster, std::span<const Stance> stances);

}  // namespace astragal::successors
