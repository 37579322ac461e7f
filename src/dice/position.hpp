#pragma once

#include "base/ids.hpp"

namespace astragal {

/// Where a fight of many rounds stands; see rounds.hpp.
template <class Force, class Verdict>
struct Position {
    Verdict verdict;
    PerSide<Force> forces;
};

/// Enumerated dice give the verdict, each force and the count of rounds their exact odds, but do
/// not keep track of which goes with which. A result must be read from one of the four alone.
template <class Rules>
struct Fought {
    Position<typename Rules::Force, typename Rules::Verdict> last;
    int rounds = 0;
};

}  // namespace astragal
