#pragma once

#include <array>

#include "odds/odds.hpp"

// Picking one outcome of a situation, or two.

namespace astragal {

/// The place of an outcome among the situation's. An empty name stands for the first.
std::size_t outcome_called(std::string_view name, const Situation& situation);

/// The places of two outcomes. Refuses any other count of names, and the same outcome twice.
std::array<std::size_t, 2> two_outcomes_called(std::span<const std::string> names,
                                               const Situation& situation);

/// The chances of each of the two outcomes by itself.
Odds margins_of(const JointChances& joint);

}  // namespace astragal
