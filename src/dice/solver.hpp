#pragma once

#include <map>
#include <span>

#include "dice/enumerated_dice.hpp"

namespace astragal {

/// The chance of each value of one outcome.
using Chances = std::map<int, double>;

/// The chance of each pair of values of two outcomes.
using JointChances = std::map<std::pair<int, int>, double>;

/// A way to the exact odds of a rule's outcomes, which are known by their places in its list.
class Solver {
public:
    virtual ~Solver() = default;

    /// Each by itself. These say nothing of which values go together.
    virtual std::vector<Chances> each(std::span<const std::size_t> outcomes,
                                      OddsContext& context) const = 0;
    virtual JointChances together(std::size_t first, std::size_t second,
                                  OddsContext& context) const = 0;
};

}  // namespace astragal
