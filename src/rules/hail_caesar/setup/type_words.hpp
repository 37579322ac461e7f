#pragma once

#include "game/wording.hpp"
#include "rules/hail_caesar/model/rule_data.hpp"

// What the words of a unit's name suggest that it is.

namespace astragal::hail_caesar {

/// The key of a published type.
std::optional<std::string> type_named_by(const Wording& name);

std::optional<Missile> missile_named_by(const Wording& words);

bool rides(const Wording& words);

}  // namespace astragal::hail_caesar
