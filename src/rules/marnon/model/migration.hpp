#pragma once

#include "rules/marnon/model/state.hpp"

// Version 1 of the rules had no hidden roster, so its saves say nothing of who is on it.

namespace astragal::marnon {

void upgrade_on_screen(const Setup& setup, State& state, int version);

/// All who could be digging go on the roster, so that it does not tell which of them are.
void upgrade_at_table(const Setup& setup, State& state, int version);

}  // namespace astragal::marnon
