#pragma once

#include "rules/marnon/commands.hpp"

namespace astragal::marnon {

/// For the side that is acting.
Prompt prompt_for(const Outlook& outlook);

/// An order or two of each kind, for each unit that has had none this turn.
std::vector<Order> choices_for(const Outlook& outlook);

}  // namespace astragal::marnon
