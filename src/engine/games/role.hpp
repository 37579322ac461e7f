#pragma once

#include <optional>

#include "protocol/roles.hpp"

namespace astragal {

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
