#pragma once

#include "rules/marnon/model/state.hpp"

namespace astragal::marnon {

/// What makes a state impossible for its scenario. A state read from a file must pass this before
/// any rule sees it.
std::optional<std::string> misfit(const Setup& setup, const State& state);

}  // namespace astragal::marnon
