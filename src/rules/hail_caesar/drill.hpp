#pragma once

#include "rules/hail_caesar/battle.hpp"
#include "rules/hail_caesar/commands.hpp"

namespace astragal::hail_caesar {

/// The deciding side's next order, by its army's doctrine and with no look ahead. It remembers
/// nothing between orders, so a game that is saved and resumed goes on as it would have.
Order drill_order(const Battle& battle, RandomStream& random, const Tactics& tactics = {});

}  // namespace astragal::hail_caesar
