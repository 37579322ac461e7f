#pragma once

#include "rules/marnon/scene.hpp"

namespace astragal::marnon {

/// MA-6: the square inches that a cask would cover, flowing out from a point and round any stone.
std::vector<int> pool_at(const Setup& setup, Vec point);

/// MA-8: the nearest fire that water can put out.
std::optional<Vec> fire_near(const Siege& siege, Vec point);

/// MA-5 to MA-8, MA-41: a turn of every fire, with the water and the oil that are thrown.
void tend_fires(Scene& scene);

}  // namespace astragal::marnon
