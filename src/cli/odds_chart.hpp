#pragma once

#include "cli/console.hpp"
#include "odds/advice.hpp"
#include "odds/interval.hpp"

namespace astragal {

/// The 95% interval of each share of so many rolls.
std::map<int, Interval> intervals_of(const Chances& shares, std::int64_t rolls);

/// A bar for each value; for numbers also the mean and the chance of at least each.
void print_chart(const Screen& screen, const Outcome& outcome, const Chances& chances,
                 const std::map<int, Interval>& intervals = {});

/// A row for each choice, with a bar that shows its spread.
void print_advice(const Screen& screen, const Advice& advice);

/// `share` of a full bar.
std::string bar(double share);

}  // namespace astragal
