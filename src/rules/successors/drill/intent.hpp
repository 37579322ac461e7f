#pragma once

#include "rules/successors/manoeuvre.hpp"

namespace astragal::successors {

/// In the order that they are given orders, so that those in front clear the way.
enum class Role : std::uint8_t { screen, elephants, line, horse, engine };

Role role_of(const Troop& troop);

/// Where a unit is wanted to go; nothing if it should stay where it is.
std::optional<Course> intent_of(const Battle& battle, UnitId id, Tactic tactic);

}  // namespace astragal::successors
