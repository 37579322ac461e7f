#pragma once

#include <memory>

#include "game/procedure.hpp"
#include "rules/hail_caesar/command_rolls.hpp"
#include "rules/hail_caesar/shooting.hpp"

namespace astragal::hail_caesar {

std::vector<Procedure> procedures_of(const std::shared_ptr<const RuleData>& rules);

std::vector<Parameter> aim_parameters();
Aim aim_from(const Arguments& arguments);

// The calls that ask for a situation met in a game.

Call shoot_call(const Fighter& unit, const Fighter& target, Aim aim, const RuleData& rules);
Call order_call(const Authority& commander);

}  // namespace astragal::hail_caesar
