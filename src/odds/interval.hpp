#pragma once

#include <cstdint>
#include <string>

namespace astragal {

struct Interval {
    double low = 0;
    double high = 1;

    [[nodiscard]] bool holds(double value) const { return low <= value && value <= high; }
    [[nodiscard]] double half_width() const { return (high - low) / 2; }
};

/// Wilson's 95% interval for a chance that came up `hits` times in `trials`.
Interval interval_95(std::int64_t hits, std::int64_t trials);

/// "12.3%". Only 0 itself reads as 0%, and only 1 as 100%: others are "<0.1%" and ">99.9%".
std::string percent(double chance, int decimals = 1);

/// For a chance found by trial, which is never certain. If every trial went one way it is given by
/// the end of its interval, as ">96.3%".
std::string percent(double estimate, Interval interval);

/// A chance that is known to be neither 0 nor 1, though its sum may have been rounded to either.
double uncertain(double chance);

/// "12.3% to 15.0%"
std::string interval_text(Interval interval);

}  // namespace astragal
