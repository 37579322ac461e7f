#include "game/modifiers.hpp"

namespace astragal {

std::string ReasonsFor::text() const {
    std::string reasons;
    for (const Modifier& modifier : modifiers)
        reasons.append(reasons.empty() ? "" : ", ").append(modifier.why);
    return reasons;
}

}  // namespace astragal
