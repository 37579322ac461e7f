#pragma once

#include "odds/estimate.hpp"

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
    /// If any prospect is an estimate, the fewest rolls behind one.
    std::optional<std::int64_t> sampled{};
};

/// Exact, for each value of the first of a procedure's `choices` that `words` leave out. If they
/// leave out none, it is for the first, whose given value is ignored.
Advice advise(const Procedure& procedure, std::span<const std::string> words);

/// The same, but once a value needs over `most_work`, it and those after it are estimated.
Advice advise(const Procedure& procedure, std::span<const std::string> words,
              std::int64_t most_work, const SamplePlan& plan);

}  // namespace astragal
