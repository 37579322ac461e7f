#include "session/seed.hpp"

#include <random>

namespace astragal {

std::uint64_t fresh_seed() {
    constexpr std::uint64_t largest = (1ULL << 53U) - 1;
    std::random_device entropy;
    return std::uniform_int_distribution<std::uint64_t>(0, largest)(entropy);
}

}  // namespace astragal
