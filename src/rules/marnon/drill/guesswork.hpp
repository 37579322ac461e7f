#pragma once

#include "dice/random_stream.hpp"
#include "rules/marnon/state.hpp"

namespace astragal::marnon {

/// Makes up the stores and mines of `side`, to fit what is on the table and whatever `known` holds
/// of its enemy's secrets. It is left with no orders, so that its drill will give some.
void guess_secrets(const Setup& setup, State& known, Side side, RandomStream& random);

}  // namespace astragal::marnon
