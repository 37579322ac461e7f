#pragma once

#include "game/picture.hpp"
#include "rules/hail_caesar/model/forces.hpp"

namespace astragal::hail_caesar {

Emblem emblem_of(const Profile& unit);

/// These rules have no secrets, so every side sees the same. A real table has no `stances`.
Picture picture_of(const Forces& forces, std::span<const Stance> stances);

}  // namespace astragal::hail_caesar
