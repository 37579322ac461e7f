#pragma once

#include "rules/classical_hack/battle.hpp"
#include "rules/classical_hack/commands.hpp"

namespace astragal::classical_hack {

/// Whether the acting side could do anything but end its step.
bool has_orders(const Battle& battle);

Prompt prompt_for(const Battle& battle);
std::vector<Order> choices_for(const Battle& battle);

}  // namespace astragal::classical_hack
