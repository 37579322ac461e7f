#pragma once

#include "game/fact_list.hpp"
#include "rules/successors/model/rule_data.hpp"

// A unit's troop type, and whatever it has of its own, as the calculator takes them.

namespace astragal::successors {

/// The values that a procedure minds. Every one minds special rules.
enum class Aspect : std::uint8_t { melee, wounds, weapon, move };

inline constexpr EnumSet<Aspect> aspects_of_melee{Aspect::melee, Aspect::wounds};
inline constexpr EnumSet<Aspect> every_aspect{Aspect::melee, Aspect::wounds, Aspect::weapon,
                                              Aspect::move};

/// Lists the type under the prefix alone. With `may_be_missing` it is null unless it is given.
void describe_troop(FactList facts, TroopPtr& troop, EnumSet<Aspect> aspects, const RuleData& rules,
                    bool may_be_missing = false);

/// What casts these troops in a procedure, once a role is put before each: "=gauls", ".move=8".
std::vector<std::string> arguments_for(const Troop& troop, EnumSet<Aspect> aspects,
                                       const RuleData& rules);

}  // namespace astragal::successors
