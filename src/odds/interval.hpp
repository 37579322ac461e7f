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

/// "12.3%"; a chance that is not quite 0 or 1 never reads as if it were.
std::string percent(double chance);

/// "12.3% to 15.0%"
std::string interval_text(Interval interval);

}  // namespace astragal
