#pragma once

#include "rules/successors/battle.hpp"

namespace astragal::successors {

/// Why a roster does not belong to a setup.
std::optional<std::string> misfit(const Setup& setup, const Roster& roster);

/// Why a state does not belong to a setup. Only one that does may be made into a Battle.
std::optional<std::string> misfit(const Setup& setup, const State& state);

/// The first thing about a battle that the rules should have made impossible.
std::optional<std::string> fault_in(const Battle& battle);

}  // namespace astragal::successors
