#include "dice/rounds/packed_rules.hpp"

namespace astragal::rounds {

Blows blows_from(const Distribution<int>& harms) {
    Blows blows(static_cast<std::size_t>(std::ranges::max(harms).first) + 1);
    for (const auto& [harm, chance] : harms) blows.at(static_cast<std::size_t>(harm)) = chance;
    return blows;
}

}  // namespace astragal::rounds
