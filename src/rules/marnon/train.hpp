#pragma once

#include "game/prompt.hpp"
#include "rules/marnon/scene.hpp"

// MA-22: buying a train before play. It is secret until the engines are set out.

namespace astragal::marnon {

using Quantity = Bounded<0, 200>;

int points_spent(const Outlook& outlook);

/// The pieces that so many of some gear make: casks share wagons (MA-21).
int pieces_for(Gear gear, int count, const RuleData& rules);

/// Nothing if a side may have that many in all.
std::optional<std::string> why_not_buy(const Outlook& outlook, Gear gear, int count);
void buy(Scene& scene, Side side, Gear gear, int count);

Shop shop_for(const Outlook& outlook);

/// "4 ladders"
std::string quantity_text(Gear gear, int count);

}  // namespace astragal::marnon
