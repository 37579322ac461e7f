#include "odds/interval.hpp"

#include <cmath>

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

std::string percent(double chance) {
    // A whole fight is solved to within 1e-12, and adding up its chances loses a little more.
    constexpr double rounding_error = 1e-10;
    if (chance > 0 && chance < 0.0005) return "<0.1%";
    if (chance < 1 - rounding_error && chance >= 0.9995) return ">99.9%";
    return fmt::format("{:.1f}%", 100 * chance);
}

std::string interval_text(Interval interval) {
    return fmt::format("{:.1f}% to {:.1f}%", 100 * interval.low, 100 * interval.high);
}

}  // namespace astragal
