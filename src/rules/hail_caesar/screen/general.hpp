#pragma once

#include "rules/hail_caesar/screen/battle.hpp"
#include "rules/hail_caesar/screen/commands.hpp"

// HC-77: the commands of a general who is over the division commanders.

namespace astragal::hail_caesar {

template <class Kind>
concept GeneralsCommand = std::same_as<Kind, GeneralOrders> || std::same_as<Kind, GeneralRides> ||
                          std::same_as<Kind, GeneralJoins>;

Objection why_not(const Battle& battle, const GeneralOrders& order);
Objection why_not(const Battle& battle, const GeneralRides& order);
Objection why_not(const Battle& battle, const GeneralJoins& order);

// Each refuses an illegal command.
void carry_out(Battle& battle, const GeneralOrders& order, Log& log);
void carry_out(Battle& battle, const GeneralRides& order, Log& log);
void carry_out(Battle& battle, const GeneralJoins& order, Log& log);

/// Adds those that name a unit and are legal, with one way to join its fight.
void add_generals_commands(const Battle& battle, UnitId id, std::vector<Order>& orders);

}  // namespace astragal::hail_caesar
