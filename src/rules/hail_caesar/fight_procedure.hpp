#pragma once

#include <memory>

#include "game/procedure.hpp"
#include "rules/hail_caesar/engagement.hpp"

namespace astragal::hail_caesar {

Procedure fight_procedure(const std::shared_ptr<const RuleData>& rules);

/// The call that asks for an engagement met in a game; with no `rounds`, to the finish.
Call fight_call(const Engagement& engagement, std::optional<int> rounds);

}  // namespace astragal::hail_caesar
