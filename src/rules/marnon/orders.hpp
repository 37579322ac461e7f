#pragma once

#include "rules/marnon/commands.hpp"

namespace astragal::marnon {

/// For an order to a unit that is in season. It depends on no enemy secret.
Objection why_not_order(const Outlook& outlook, const Order& order);

/// Refuses an illegal order.
void check(const Outlook& outlook, const Order& order);

/// The order must be legal.
void obey(Scene& scene, Side side, const Order& order);

Secrecy secrecy_of(Phase phase, Side side, const Order& order);

/// The tunnel that an order asks for.
Plot plot_of(const Siege& siege, UnitId id, const Dig& order);

}  // namespace astragal::marnon
