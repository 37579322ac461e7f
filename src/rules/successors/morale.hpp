#pragma once

#include "game/log.hpp"
#include "rules/successors/rule_data.hpp"

namespace astragal::successors {

enum class Test : std::uint8_t { morale, rally };

/// SU-32: the score that a unit needs after these losses, or nothing if they call for no roll.
std::optional<int> morale_needs(int present, int lost, const RuleData& rules);

/// SU-32, SU-33
bool passes(Test test, std::string_view name, int present, int lost, const RuleData& rules,
            Dice& dice, Log& log);

/// SU-29: degrees to the right of straight ahead.
int berserk_turn(std::string_view name, Dice& dice, Log& log);

/// SU-2: who acts first this turn.
Side initiative(const PerSide<std::string>& sides, Dice& dice, Log& log);

}  // namespace astragal::successors
