#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

namespace astragal {

/// Allows a burst, and then a steady rate.
class TokenBucket {
public:
    using Clock = std::chrono::steady_clock;

    TokenBucket(double each_second, double at_once)
        : each_second_(each_second), at_once_(at_once), left_(at_once) {}

    bool allows(Clock::time_point now) {
        const std::chrono::duration<double> passed = now - std::exchange(last_, now);
        left_ = std::min(at_once_, left_ + passed.count() * each_second_);
        if (left_ < 1) return false;
        left_ -= 1;
        return true;
    }

private:
    double each_second_;
    double at_once_;
    double left_;
    Clock::time_point last_{};
};

}  // namespace astragal
