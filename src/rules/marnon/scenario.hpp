#pragma once

#include "rules/marnon/state.hpp"

namespace astragal::marnon {

/// A siege before anything is bought.
struct Outset {
    std::shared_ptr<const Setup> setup;
    State state;
};

/// Refuses a bad scenario, listing its problems.
Outset read_scenario(const Tree& tree, std::shared_ptr<const RuleData> rules);

}  // namespace astragal::marnon
