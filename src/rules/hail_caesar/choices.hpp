#pragma once

#include "rules/hail_caesar/battle.hpp"
#include "rules/hail_caesar/commands.hpp"

namespace astragal::hail_caesar {

/// What the deciding side may do, described.
Prompt prompt_for(const Battle& battle);

/// A finite list of its legal orders, with every kind but conceding.
std::vector<Order> choices_for(const Battle& battle);

}  // namespace astragal::hail_caesar
