#include "dice/odds_context.hpp"

#include <atomic>

namespace astragal {

TooManyWays::TooManyWays(std::string_view why)
    : InputError(fmt::format("{} for exact odds; add --sample 100000 to estimate them", why)) {}

void OddsContext::give_up() {
    throw TooManyWays();
}

std::size_t OddsContext::place_for_a_table() {
    static std::atomic<std::size_t> tables = 0;
    return tables++;
}

}  // namespace astragal
