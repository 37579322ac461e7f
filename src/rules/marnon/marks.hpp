#pragma once

#include "game/picture.hpp"
#include "rules/marnon/sight.hpp"

namespace astragal::marnon {

/// Damage, fire and tunnels.
std::vector<Mark> marks_of(const Sight& sight);

/// An arrow for each standing order that leads somewhere.
void add_order_marks(const Sight& sight, std::vector<Mark>& marks);

}  // namespace astragal::marnon
