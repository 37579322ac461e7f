#pragma once

#include "rules/marnon/model/forces.hpp"

namespace astragal::marnon {

/// MA-37: the acting side has given its orders. Once both have, turns are played until one of them
/// is to be asked again.
void end_orders(Scene& scene, bool is_waiting);

/// MA-5 to MA-8, MA-41: a turn of every fire, with the water and the oil that are thrown.
void tend_fires(Scene& scene);

/// MA-42: settles who is on the hidden roster, once all have marched.
void call_the_roll(Scene& scene);

}  // namespace astragal::marnon
