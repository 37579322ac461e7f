#pragma once

#include "field/detour.hpp"
#include "rules/successors/screen/manoeuvre.hpp"

namespace astragal::successors {

/// In the order that they are given orders, so that those in front clear the way.
enum class Role : std::uint8_t { screen, elephants, line, horse, engine };

Role role_of(const Troop& troop);

struct Intent {
    Course course;
    std::optional<Detour>
        detour{};  ///< With one, the course is its first leg and its whole length.
};

/// Where a unit is wanted to go; nothing if it should stay where it is.
std::optional<Intent> intent_of(const Battle& battle, UnitId id, Tactic tactic);

}  // namespace astragal::successors
