#pragma once

#include "game/procedure.hpp"
#include "rules/classical_hack/melee.hpp"
#include "rules/classical_hack/morale.hpp"
#include "rules/classical_hack/shooting.hpp"

// The procedures' parameters: declared, read, and written again for a roll in a game.

namespace astragal::classical_hack {

std::vector<Parameter> volley_parameters(const RuleData& rules);
/// Those of `bombard` are some of them. Refuses a bow or sling with no figures.
Volley volley_from(const Arguments& arguments, const RuleData& rules);
Call call_for(const Volley& volley, const RuleData& rules);
Call bombardment_of(const Volley& volley, int turns, int previous, const RuleData& rules);

std::vector<Parameter> fighter_parameters(const std::string& unit);
Fighter fighter_from(const Arguments& arguments, const std::string& unit);
/// For `melee` or `strike`.
Call call_for(std::string procedure, const Fighter& attacker, const Fighter& defender);

/// For `batter` or `topple`.
Call call_for(std::string procedure, int turns, int previous);

std::vector<Parameter> spirit_parameters();
Spirit spirit_from(const Arguments& arguments);
Call call_for(const Spirit& unit);

}  // namespace astragal::classical_hack
