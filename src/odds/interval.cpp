#include "odds/interval.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <boost/math/distributions/normal.hpp>
#include <fmt/format.h>

namespace astragal {

Interval interval_95(std::int64_t hits, std::int64_t trials) {
    static const double z = quantile(boost::math::normal(), 0.975);
    const auto n = static_cast<double>(trials);
    const auto k = static_cast<double>(hits);
    const double centre = (k + z * z / 2) / (n + z * z);
    const double spread = z * std::sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
    return {hits == 0 ? 0 : centre - spread, hits == trials ? 1 : centre + spread};
}

std::string percent(double chance, int decimals) {
    const double least = std::pow(10, -decimals);
    const double points = 100 * chance;
    if (chance > 0 && points <= least / 2) return fmt::format("<{:.{}f}%", least, decimals);
    if (chance < 1 && points >= 100 - least / 2)
        return fmt::format(">{:.{}f}%", 100 - least, decimals);
    return fmt::format("{:.{}f}%", points, decimals);
}

std::string percent(double estimate, Interval interval) {
    constexpr double least = 0.001;
    if (estimate <= 0 && interval.high > 0) return '<' + percent(std::max(interval.high, least));
    if (estimate >= 1 && interval.low < 1) return '>' + percent(std::min(interval.low, 1 - least));
    return percent(estimate);
}

double uncertain(double chance) {
    return std::clamp(chance, std::numeric_limits<double>::min(), std::nextafter(1.0, 0.0));
}

std::string interval_text(Interval interval) {
    return fmt::format("{} to {}", percent(interval.low), percent(interval.high));
}

}  // namespace astragal
