#pragma once

#include "rules/classical_hack/postings.hpp"

// CH-1

namespace astragal::classical_hack {

/// Ends the acting side's step, and plays on to the next in which somebody has a decision.
void play_on(Battle& battle, Dice& dice, Log& log);

/// CH-2
void choose_first(Battle& battle, Side side, Dice& dice, Log& log);

}  // namespace astragal::classical_hack
