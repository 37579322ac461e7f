#pragma once

#include "base/codec.hpp"

namespace astragal {

/// The turn at which night falls.
using Turns = Bounded<1, 200>;

}  // namespace astragal
