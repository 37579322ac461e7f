#pragma once

#include "rules/hail_caesar/battle.hpp"

namespace astragal::hail_caesar {

/// These rules have no secrets, so every side sees the same.
Picture picture_of(const Battle& battle);

}  // namespace astragal::hail_caesar
