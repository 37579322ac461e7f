#pragma once

#include "game/parameter.hpp"
#include "rules/hail_caesar/shooting.hpp"

// One unit as the arguments of a procedure, both ways.

namespace astragal::hail_caesar {

/// The parameters that change a unit from its type: `unit.size`, `unit.clash` and so on.
std::vector<Parameter> fighter_parameters(const std::string& unit);

/// Refuses more casualties than stamina, and skirmishers out of open order.
Fighter fighter_from(const Arguments& arguments, const std::string& unit, const Profile& type,
                     const RuleData& rules);

/// What makes `type` into `fighter`, each as ".clash=7".
std::vector<std::string> differences(const Fighter& fighter, const Profile& type,
                                     const RuleData& rules);

/// The troop type that a profile was made from: its key, and its own profile.
const std::pair<std::string, Profile>& type_of(const Profile& profile, const RuleData& rules);

}  // namespace astragal::hail_caesar
