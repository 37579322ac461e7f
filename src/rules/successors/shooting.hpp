#pragma once

#include "game/refusal.hpp"
#include "rules/successors/melee.hpp"

namespace astragal::successors {

/// SU-14: how far a troop type shoots, through woods or not.
Inches range_of(const Troop& troop, bool woods, const RuleData& rules);

/// SU-14: why a shot at that distance cannot be taken.
Objection why_out_of_range(const Troop& troop, Inches distance, bool woods, const RuleData& rules);

/// One unit's shot. Gives its kills, at most the `target`'s strength if that is known.
int volley(const Fighter& unit, std::optional<int> target, Harm harm, const RuleData& rules,
           Dice& dice, Log& log);

}  // namespace astragal::successors
