#pragma once

#include "rules/classical_hack/battle.hpp"

namespace astragal::classical_hack {

/// Each objective that its side could never reach, however well it rolled.
std::vector<std::string> why_unwinnable(const Battle& battle);

}  // namespace astragal::classical_hack
