#pragma once

#include "odds/odds.hpp"

namespace astragal {

/// What to expect of an outcome after one choice.
struct Prospect {
    int choice = 0;
    double mean = 0;  ///< For a flag, its chance.
    double deviation = 0;
    /// The outcome falls below `low`, or above `high`, less than one time in twenty each.
    int low = 0;
    int median = 0;
    int high = 0;
    double nothing = 0;  ///< The chance of 0.
};

struct Advice {
    std::string parameter;
    Outcome outcome;
    std::vector<Prospect> prospects;
};

/// Exact, for each value of the first of a procedure's `choices` that `words` leave out. If they
/// leave out none, it is for the first, whose given value is ignored.
Advice advise(const Procedure& procedure, std::span<const std::string> words);

}  // namespace astragal
