#pragma once

#include <optional>

#include "base/enums.hpp"

namespace astragal {

/// Against the computer, two players at one screen, a friend elsewhere, a real table, or a game
/// master who runs both sides.
/// `friend` is a keyword, and names are read in any letter case.
enum class Mode : std::uint8_t { computer, shared, Friend, umpire, master };
BOOST_DESCRIBE_ENUM(Mode, computer, shared, Friend, umpire, master)

/// Whom a link acts for.
enum class Role : std::uint8_t { first, second, both, spectator };
BOOST_DESCRIBE_ENUM(Role, first, second, both, spectator)

constexpr Role role_of(Side side) {
    return side == Side::first ? Role::first : Role::second;
}

constexpr bool holds(Role role, Side side) {
    return role == Role::both || role == role_of(side);
}

/// The side that a link is for, if there is just one.
constexpr std::optional<Side> own_side_of(Role role) {
    for (const Side side : both_sides) {
        if (role == role_of(side)) return side;
    }
    return std::nullopt;
}

}  // namespace astragal
