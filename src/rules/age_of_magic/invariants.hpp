#pragma once

#include "rules/age_of_magic/battle.hpp"

namespace astragal::age_of_magic {

/// How a state fails to fit its scenario or the rules, if it does.
std::optional<std::string> misfit(const Battle& battle);
std::optional<std::string> misfit(const Battle& battle, const PerSide<Plans>& plans);

}  // namespace astragal::age_of_magic
