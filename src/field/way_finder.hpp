#pragma once

#include "field/traveller.hpp"

namespace astragal {

/// The cheapest legs from a unit to its objective. None if there is no way, or none that a bounded
/// search can find.
std::vector<Leg> find_way(const Traveller& traveller, const Objective& objective);

}  // namespace astragal
