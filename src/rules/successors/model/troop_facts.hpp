#pragma once

#include "game/fact_list.hpp"
#include "rules/successors/model/rule_data.hpp"

// A unit's troop type, and whatever it has of its own, as the calculator takes them.

namespace astragal::successors {

/// The values that a procedure minds. Every one minds special rules.
enum class Aspect : std::uint8_t { melee, wounds, weapon, move };

/// Lists the type under the prefix alone. With `may_be_missing` it is null unless it is given.
void describe_troop(FactList facts, TroopPtr& troop, EnumSet<Aspect> aspects, const RuleData& rules,
                    bool may_be_missing = false);

/// What casts these troops in any procedure, once a role is put before each: "=gauls", ".move=8".
std::vector<std::string> arguments_for(const Troop& troop, const RuleData& rules);

}  // namespace astragal::successors
