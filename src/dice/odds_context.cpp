#include "dice/odds_context.hpp"

#include <atomic>

namespace astragal {

TooManyWays::TooManyWays()
    : InputError(
          "the dice can fall in too many ways for exact odds; add --sample 100000 to estimate "
          "them") {}

void OddsContext::give_up() {
    throw TooManyWays();
}

std::size_t OddsContext::place_for_a_table() {
    static std::atomic<std::size_t> tables = 0;
    return tables++;
}

}  // namespace astragal
