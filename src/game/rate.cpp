#include "game/rate.hpp"

#include <algorithm>
#include <cmath>

namespace astragal {

int Rate::times(double amount) const {
    constexpr double dearest = 100'000;
    const double exact = static_cast<double>(points.scaled) * amount / Decimal::scale;
    return static_cast<int>(std::lround(std::clamp(exact, -dearest, dearest)));
}

Rate Codec<Rate>::read(const Tree& tree) {
    const Decimal points = parse_decimal(tree.text());
    if (std::abs(points.scaled) > Rate::largest * Decimal::scale)
        refuse("expected {} to {} points, not {}", -Rate::largest, Rate::largest, points.text());
    return {points};
}

void charge_something(Price& price) {
    int sum = 0;
    for (const Price::Item& item : price.items) sum += item.points;
    if (sum < 1) price.add("to the least price", 1 - sum);
}

}  // namespace astragal
