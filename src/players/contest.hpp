#pragma once

#include "players/foresight.hpp"

namespace astragal {

/// The best of some plans, found for about `work`. The first is the one in hand, and keeps its
/// place unless another does better by more than luck would explain.
std::size_t best_of(std::span<const Plan> plans, Foresight& foresight, std::int64_t work);

}  // namespace astragal
