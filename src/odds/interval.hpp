#pragma once

#include <cstdint>

namespace astragal {

struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval for a chance that came up `hits` times in `trials`.
Interval interval_95(std::int64_t hits, std::int64_t trials);

}  // namespace astragal
