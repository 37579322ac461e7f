#pragma once

#include "game/aftermath.hpp"

namespace astragal::age_of_magic {

/// A leader shares the fate of his unit. Its morale and tiredness are as they were listed.
Remnants remnants_of(const Aftermath& battle);

}  // namespace astragal::age_of_magic
