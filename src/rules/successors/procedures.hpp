#pragma once

#include <memory>

#include "game/procedure.hpp"
#include "rules/successors/melee.hpp"
#include "rules/successors/morale.hpp"

namespace astragal::successors {

std::vector<Procedure> procedures_of(const std::shared_ptr<const RuleData>& rules);

// The calls that ask for a situation met in a game.

Call strike_call(const Fighter& unit, const Fighter& enemy, Clash clash, const RuleData& rules);
Call shoot_call(const Fighter& unit, const Troop& target, int target_strength,
                const RuleData& rules);
Call morale_call(Test test, int present, int lost);

}  // namespace astragal::successors
