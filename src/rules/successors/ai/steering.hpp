#pragma once

#include "rules/successors/ai/intent.hpp"
#include "rules/successors/screen/commands.hpp"

namespace astragal::successors {

/// A move that serves an intent, stepping round the units that are in the way.
std::optional<Order> steer(const Battle& battle, UnitId id, const Intent& intent);

}  // namespace astragal::successors
