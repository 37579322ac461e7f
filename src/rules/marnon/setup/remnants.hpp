#pragma once

#include "game/aftermath.hpp"

namespace astragal::marnon {

/// A commander shares the fate of his unit. Works, engines and stores are no part of an army.
Remnants remnants_of(const Aftermath& battle);

}  // namespace astragal::marnon
