#pragma once

#include "rules/classical_hack/battle.hpp"

namespace astragal::classical_hack {

/// Why a roster or state cannot be of this scenario. It is then unsafe to play on.
std::optional<std::string> misfit(const Setup& setup, const Roster& roster);
std::optional<std::string> misfit(const Setup& setup, const State& state);

std::optional<std::string> fault_in(const Battle& battle);

}  // namespace astragal::classical_hack
