#pragma once

#include "rules/age_of_magic/battle.hpp"
#include "rules/age_of_magic/commands.hpp"

// What a side that is waited for can do.

namespace astragal::age_of_magic {

/// Legal commands of every kind but conceding and the game master's.
std::vector<Order> orders_of(const Battle& battle, UnitId id, const Plans& own);
std::vector<Order> choices_for(const Battle& battle, Side side, const Plans& own);

Prompt prompt_for(const Battle& battle, Side side, const Plans& own);

}  // namespace astragal::age_of_magic
