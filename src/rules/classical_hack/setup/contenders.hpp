#pragma once

#include "game/rule_set.hpp"
#include "rules/classical_hack/model/setup.hpp"

// Units as the calculator's arguments, each without the role that goes before it.

namespace astragal::classical_hack {

/// What holds of a piece in any roll: its traits, arm and special rules.
std::vector<std::string> arguments_for(const Muster& muster, const RuleData& rules);

/// What `fight` takes besides: its strength, and how it stands.
std::vector<std::string> strength_arguments(const Muster& muster);

/// All its arguments for a table of match-ups. Only troops are in one, since an engine never
/// charges and a vessel fights only vessels, so any other piece has none. `army` is its side's.
std::vector<std::string> match_up_arguments(const Muster& muster, Army army, const RuleData& rules);

/// Each type of troops, in each nation.
MatchUps match_ups_under(const RuleData& rules);

}  // namespace astragal::classical_hack
