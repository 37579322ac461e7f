#pragma once

#include "rules/marnon/model/forces.hpp"

namespace astragal::marnon {

/// A turn by day at the foot of the walls: battering and climbing.
void press_walls(Scene& scene);

/// MA-40: counts the men and finds the engines that fall with some spots. Those who are left close
/// up on what still stands, or come down.
void clear_fallen(Scene& scene, std::span<const Spot> fallen);

}  // namespace astragal::marnon
