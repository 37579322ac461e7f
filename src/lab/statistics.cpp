#include "lab/statistics.hpp"

#include <algorithm>
#include <cmath>

#include <boost/math/distributions/normal.hpp>

namespace astragal {

Estimate rate_of(std::int64_t hits, std::int64_t games) {
    if (games == 0) return {};
    return {static_cast<double>(hits) / static_cast<double>(games), interval_95(hits, games)};
}

double Sample::deviation() const {
    return count_ > 0 ? std::sqrt(std::max(squares_ / count_ - mean() * mean(), 0.0)) : 0;
}

Estimate Sample::mean_within(double least, double most) const {
    static const double z = quantile(boost::math::normal(), 0.975);
    Sample padded = *this;
    // For a difference this is one game at each bound, as Bonett and Price have it.
    for (const double bound : {least, most}) padded.add(bound, z * z / 2 / (most - least));
    const double spread = z * padded.deviation() / std::sqrt(padded.count_);
    return {mean(),
            {std::max(padded.mean() - spread, least), std::min(padded.mean() + spread, most)}};
}

}  // namespace astragal
