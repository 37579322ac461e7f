#pragma once

#include "rules/age_of_magic/screen/commands.hpp"
#include "rules/age_of_magic/screen/whole_battle.hpp"

// What a side that is waited for can do.

namespace astragal::age_of_magic {

/// Legal commands of every kind but conceding and the game master's.
std::vector<Order> orders_of(const Battle& battle, UnitId id, const Plans& own);
std::vector<Order> choices_for(const Outlook& outlook);

Prompt prompt_for(const Outlook& outlook);

/// The rolls that a command would lead to, each at its leader's likeliest risk. Refuses an illegal
/// one.
std::vector<Forecast> forecasts_for(const Battle& battle, Side side, const Order& order);

}  // namespace astragal::age_of_magic
