#include "odds/interval.hpp"

#include <cmath>

#include <boost/math/distributions/normal.hpp>

namespace astragal {

Interval interval_95(std::int64_t hits, std::int64_t trials) {
    static const double z = quantile(boost::math::normal(), 0.975);
    const auto n = static_cast<double>(trials);
    const auto k = static_cast<double>(hits);
    const double centre = (k + z * z / 2) / (n + z * z);
    const double spread = z * std::sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
    return {hits == 0 ? 0 : centre - spread, hits == trials ? 1 : centre + spread};
}

}  // namespace astragal
