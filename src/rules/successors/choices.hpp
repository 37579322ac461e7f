#pragma once

#include "rules/successors/battle.hpp"
#include "rules/successors/commands.hpp"

namespace astragal::successors {

/// What the deciding side may do, described.
Prompt prompt_for(const Battle& battle);

/// A finite list of its legal orders, with every kind but conceding.
std::vector<Order> choices_for(const Battle& battle);

}  // namespace astragal::successors
