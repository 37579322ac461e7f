#pragma once

#include "dice/random_stream.hpp"
#include "rules/marnon/screen/commands.hpp"

namespace astragal::marnon {

/// How the besiegers mean to get in. Their first purchase settles it, and stands for it thereafter.
enum class Plan : std::uint8_t { escalade, gate, guns, mines };

/// Nothing until something is bought.
std::optional<Plan> plan_of(const Outlook& outlook);

/// The purchases with which each of the side's shopping lists begins.
std::vector<Order> first_purchases(const Outlook& outlook);

/// A purchase, or `done`.
Order next_purchase(const Outlook& outlook, RandomStream& random);

}  // namespace astragal::marnon
