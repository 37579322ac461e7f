#pragma once

#include "rules/marnon/scene.hpp"

namespace astragal::marnon {

/// MA-37: the acting side has given its orders. Once both have, turns are played until one of them
/// is to be asked again.
void end_orders(Scene& scene, bool is_waiting);

}  // namespace astragal::marnon
