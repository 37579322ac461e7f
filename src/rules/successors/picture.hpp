#pragma once

#include "rules/successors/battle.hpp"

namespace astragal::successors {

/// These rules have no secrets, so every side sees the same.
Picture picture_of(const Battle& battle);

}  // namespace astragal::successors
